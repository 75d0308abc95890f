settings-board = Поле
settings-custom = Своё
settings-custom-size = Свой размер
settings-width = Ширина
settings-height = Высота
settings-mines = Мины
settings-size-missing =
    { $part ->
        [width] Ширина должна быть целым числом больше 0.
        [height] Высота должна быть целым числом больше 0.
       *[mines] Количество мин должно быть целым числом больше 0.
    }
settings-size-wrong =
    { $part ->
        [width] Ширина должна быть целым числом больше 0, а не { $typed }.
        [height] Высота должна быть целым числом больше 0, а не { $typed }.
       *[mines] Количество мин должно быть целым числом больше 0, а не { $typed }.
    }

settings-automatic = Авто
settings-on = Вкл.
settings-off = Выкл.
settings-none = Нет
settings-no-limit = Без лимита
settings-never = Никогда

settings-rules = Правила
settings-no-guess = Без угадывания
settings-no-guess-help = Поле решается одной логикой
settings-logic = Логика
settings-logic-grade =
    { $logic ->
        [easy] Простая
        [medium] Средняя
        [hard] Сложная
       *[any] Любая
    }
settings-logic-help =
    { $logic ->
        [easy] Хватает одного числа за раз
        [medium] Нужны два числа сразу, как в 1-1 или 1-2
        [hard] Нужны три числа сразу или больше
       *[any] Простая, средняя или сложная — как выпадет
    }
settings-logic-unused = Только для полей без угадывания
settings-lives = Жизни
settings-freeze = Заморозка
settings-freeze-help = После подрыва на мине
settings-win = Для победы
settings-win-clear = Открыть всё
settings-win-flags = Хватит флагов
settings-time-limit = Лимит времени
settings-hints = Подсказки
settings-turn = Время на ход
settings-turn-help = В дуэли

settings-race = Гонка
settings-teams = Команды
settings-boards = Поля
settings-boards-help = Равноценные — разные, но одной трудности
settings-boards-same = Одинаковые
settings-boards-matched = Равноценные
settings-spectators = Зрители видят
settings-spectators-live = Поля
settings-spectators-progress = Прогресс
settings-countdown = Отсчёт
settings-even-lag = Выравнивать задержку
settings-even-lag-help = Кто ближе к серверу, ждёт остальных
settings-grace = Время доиграть
settings-grace-help = После финиша победителя

settings-match = Матч
settings-format = Формат
settings-format-none = Без матча
settings-format-points = На очки
settings-format-first-to = До N побед
settings-format-knockout = На выбывание
settings-format-bracket = Плей-офф
settings-format-swiss = Швейцарка
settings-rounds = Раунды
settings-intermission = Следующий раунд
settings-intermission-click = Вручную
settings-intermission-seconds = Через { $count } с
settings-intermission-minutes = Через { $count } мин
settings-forfeit = Техническое поражение
settings-forfeit-help = Если игрока нет дольше

settings-room = Комната
settings-chat = Чат
settings-listed = В общем списке
settings-listed-help = На главной странице, для всех
settings-seats = Места

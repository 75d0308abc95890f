### Model-made translation. The reader is «вы». A name is never inflected, and its verb is in the
### present tense, which has no gender.
###
### Minesweeper «Сапёр», board поле, cell клетка, mine мина, flag флаг, dig or reveal открыть,
### clear пройти, hit a mine подорваться, chord аккорд, opening пустая область, no-guess без угадывания,
### Beginner Новичок, Intermediate Любитель, Expert Профи, grade уровень логики, matched равноценные,
### no-flag без флагов (NF), replay повтор, review разбор, figures показатели, best time рекорд,
### Records статистика, round раунд, match матч, knockout на выбывание, bracket плей-офф,
### Swiss швейцарка, bye без соперника, pairing партия, handicap гандикап, lag задержка, host ведущий,
### operator администратор, spectator зритель, daily board поле дня, ghost призрак, challenge вызов.

common-ordinal = { $place }-е
common-tied = Общее { $place }-е
common-out = Вне игры
common-beginner = Новичок
common-intermediate = Любитель
common-expert = Профи
# «45 мин» would be read as 45 minutes.
common-board-size = { $width }×{ $height }, мин: { $mines }
common-names = { $names }
common-others = ещё { $count }
common-team =
    { $team ->
        [1] Красная команда
        [2] Синяя команда
        [3] Зелёная команда
        [4] Фиолетовая команда
        [5] Оранжевая команда
        [6] Бирюзовая команда
        [7] Розовая команда
        [8] Оливковая команда
       *[other] Команда { $team }
    }
common-given-name =
    { $kind ->
        [beginner] Бот-новичок
        [intermediate] Бот-любитель
        [expert] Бот-профи
        [removed] Удалённый гость
       *[guest] Гость
    }
common-numbered-name = { $given } { $number }
common-sentences = { $first } { $second }
common-facts = { $first }, { $second }
common-items = { $first }; { $second }
common-page-title = { $title } · Sweepmates
common-cancel = Отмена
common-copy = Копировать
common-close = Закрыть
common-try-again = Повторить
common-language = Язык
common-preferences = Настройки
common-how-to-play = Как играть
common-records = Статистика
common-home = Главная страница Sweepmates
common-go-home = На главную
common-site = Сайт
common-your-name = Ваше имя
common-qr-code = QR-код ссылки
common-link-copied = Ссылка скопирована
common-not-copied = Браузер не дал скопировать. Выделите текст вручную.
common-password = Пароль
common-continue = Продолжить

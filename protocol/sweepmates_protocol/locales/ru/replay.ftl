replay-loading = Загружаем повтор
replay-loading-text = Считаем показатели и готовим разбор.
replay-not-found = Повтор не найден
replay-not-found-text = Возможно, ссылка обрезана, раунд ещё идёт или срок хранения повтора истёк.
replay-failed = Повтор не загрузился
replay-daily-first = Сначала пройдите поле дня
replay-tab-title = Повтор: { $title }
replay-title-race = Гонка · { $board }
replay-title-duel = Дуэль · { $board }
replay-imported = Импорт
replay-imported-text = Игра сыграна в другой программе и в статистику не идёт.

replay-sentence = { $headline }.
replay-cleared = { $crew }: поле пройдено за { $time }.
replay-opened =
    { $crew }: открыто { $opened } из { $cells ->
        [one] { $cells } клетки
        [few] { $cells } клеток
       *[many] { $cells } клеток
    } за { $time }.
replay-no-guess = Угадывать не требовалось.

replay-review = Разбор
replay-no-hits = Подрывов не было.
replay-before-hit = Поле перед самым подрывом. { $verdict }
replay-cells-opened = Открыто клеток
replay-figures = Показатели
replay-legend =
    { $kind ->
        [mine] Подрыв
        [wrong] Неверный флаг
        [safe] Безопасно
        [clue] Доказательство
       *[guess] Наименьший риск
    }
replay-risk-from = Риск: { $percent }
replay-odds-partial = Точный расчёт слишком долог: надёжны только 0 и 100.
replay-odds-failed = Для этого момента риск не рассчитан. { $reason }

replay-moment = Момент
replay-moment-value = { $time }, ход { $move }
replay-previous = Предыдущий ход
replay-next = Следующий ход
replay-play = Смотреть
replay-pause = Пауза
replay-speed = Скорость
replay-odds = Риск
replay-hit = { $name } подрывается на мине
replay-enlarge = Увеличить: { $crew }
replay-all-boards = Все поля
replay-board-cleared = Пройдено
replay-mines-left = Осталось мин
replay-lives = Жизни
replay-play-again = Переиграть поле
replay-copy-link = Копировать ссылку
replay-copied-local = Ссылка скопирована, но работает только на этом компьютере
replay-download = Скачать

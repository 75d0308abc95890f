desktop-refusal-closed = Соединение с комнатой закрыто.
desktop-refusal-broke = Соединение с комнатой оборвалось.
desktop-refusal-too-large = Слишком большой объём: можно отправить не больше 1 МиБ.
desktop-refusal-not-a-server = Это не адрес сервера. Пример адреса: { $example }.
desktop-refusal-no-machine = Компьютер { $host } не найден. Проверьте адрес.
desktop-refusal-certificate = Сертификат сервера { $server } не является доверенным.
desktop-refusal-not-https = { $server } не поддерживает HTTPS. Попробуйте адрес с http://.
desktop-refusal-timeout = Сервер { $server } не ответил вовремя. Проверьте адрес и сеть.
desktop-refusal-not-running = По адресу { $server } сервер не запущен. Запустите его командой `sweepmates serve`.
desktop-refusal-no-answer = По адресу { $server } никто не отвечает. Проверьте адрес или спросите владельца сервера.
desktop-refusal-not-ours = { $server } отвечает не так, как сервер Sweepmates.
desktop-refusal-lost = Соединение с { $server } потеряно.
desktop-refusal-gave-up =
    { $sent ->
        [true] Связи нет уже { $seconds } с. Дошёл ли запрос, неизвестно.
       *[false] Связи нет уже { $seconds } с. Запрос не отправлен.
    }
desktop-refusal-unreadable-file = Не удалось прочитать { $file_name }.
desktop-refusal-large-file = Файл { $file_name } слишком велик для поля.
desktop-refusal-no-link = Вставьте ссылку на комнату или введите её код, например ABCD-EFGH.
desktop-refusal-no-start = Сервер не запустился.

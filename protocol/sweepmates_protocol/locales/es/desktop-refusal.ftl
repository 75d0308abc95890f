desktop-refusal-closed = La conexión con esta sala está cerrada.
desktop-refusal-broke = Se cortó la conexión con esta sala.
desktop-refusal-too-large = Es demasiado grande para enviarlo: el límite es 1 MiB.
desktop-refusal-not-a-server = Esa no es la dirección de un servidor. Debe ser como { $example }.
desktop-refusal-no-machine = No existe ninguna máquina llamada { $host }. Revisa la dirección.
desktop-refusal-certificate = El certificado de { $server } no es de confianza.
desktop-refusal-not-https = { $server } no admite HTTPS. Prueba la dirección con http://.
desktop-refusal-timeout = { $server } no respondió a tiempo. Revisa la dirección y tu red.
desktop-refusal-not-running = No hay ningún servidor en marcha en { $server }. Inicia uno con `sweepmates serve`.
desktop-refusal-no-answer = Nada responde en { $server }. Revisa la dirección o pregunta a quien lo administra.
desktop-refusal-not-ours = { $server } no responde como un servidor de Sweepmates.
desktop-refusal-lost = Se perdió la conexión con { $server }.
desktop-refusal-gave-up =
    { $sent ->
        [true] Tras { $seconds } s sin conexión, no se sabe si la solicitud llegó.
       *[false] Tras { $seconds } s sin conexión, la solicitud no se envió.
    }
desktop-refusal-unreadable-file = No se puede leer { $file_name }.
desktop-refusal-large-file = { $file_name } es demasiado grande para ser un tablero.
desktop-refusal-no-link = Pega el enlace de una sala o escribe su código, como ABCD-EFGH.
desktop-refusal-no-start = El servidor no se inició.

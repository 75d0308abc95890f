### Why the desktop window could not reach a server or a room. $server is an address.

desktop-refusal-closed = The connection to this room is closed.
desktop-refusal-broke = The connection to this room broke down.
desktop-refusal-too-large = That is too large to send: the limit is 1 MiB.
desktop-refusal-not-a-server = That is not a server's address. One looks like { $example }.
desktop-refusal-no-machine = There is no machine called { $host }. Check the address.
desktop-refusal-certificate = The certificate of { $server } is not trusted.
desktop-refusal-not-https = { $server } does not speak HTTPS. Try the address with http://.
desktop-refusal-timeout = { $server } did not answer in time. Check the address and your network.
desktop-refusal-not-running = No server is running at { $server }. Start one with `sweepmates serve`.
desktop-refusal-no-answer = Nothing answers at { $server }. Check the address, or ask whoever runs it.
desktop-refusal-not-ours = { $server } does not answer as a Sweepmates server would.
desktop-refusal-lost = The connection to { $server } was lost.
desktop-refusal-gave-up =
    { $sent ->
        [true] After { $seconds } s without a working link, the request may or may not have arrived.
       *[false] After { $seconds } s without a working link, the request was not sent.
    }
desktop-refusal-unreadable-file = Cannot read { $file_name }.
desktop-refusal-large-file = { $file_name } is too large to be a board.
desktop-refusal-no-link = Paste a room's link, or type its code, like ABCD-EFGH.
# The server that the window runs for its own games.
desktop-refusal-no-start = The server did not start.

### Why something was turned down: rooms, links and the server itself.

# Stands in for a refusal that has no sentence of its own in this language.
refusal-general =
    { $code ->
        [bad_message] The server could not read that request.
        [bad_setting] Those settings cannot be used.
        [bad_layout] That board cannot be read.
        [too_large] That is too large.
        [not_found] That could not be found.
        [unknown_room] No room has that code.
        [room_full] The room is full.
        [room_locked] The room is locked.
        [kicked] You were removed from this room.
        [replaced] You joined from somewhere else.
        [not_playing] You cannot play just now.
        [not_host] Only the host can do that.
        [not_allowed] That is not allowed.
        [rate_limited] That was too fast. Wait a moment.
        [busy] The server is busy. Try again.
        [server_full] The server is full.
        [restarting] The server is restarting.
        [unreachable] The server cannot be reached.
       *[other] That did not work.
    }

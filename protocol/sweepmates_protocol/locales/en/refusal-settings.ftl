### Why a room's settings were turned down, for someone who used the form.

refusal-settings-held-by-match =
    { $setting ->
        [mode] The mode can change once this match is over or ended.
        [rounds] The number of rounds can change once this match is over or ended.
        [teams] Teams can change once this match is over or ended.
       *[match] The format can change once this match is over or ended.
    }
refusal-settings-put-back =
    { $setting ->
        [mode] That would reopen the match, so put the mode back first.
        [rounds] That would reopen the match, so put the number of rounds back first.
        [teams] That would reopen the match, so put the teams back first.
       *[match] That would reopen the match, so put the format back first.
    }

settings-board = 盤面
settings-custom = カスタム
settings-custom-size = カスタムサイズ
settings-width = 幅
settings-height = 高さ
settings-mines = 地雷数
settings-size-missing =
    { $part ->
        [width] 幅は1以上の整数にしてください。
        [height] 高さは1以上の整数にしてください。
       *[mines] 地雷数は1以上の整数にしてください。
    }
settings-size-wrong =
    { $part ->
        [width] 幅は1以上の整数にしてください。{ $typed }は使えません。
        [height] 高さは1以上の整数にしてください。{ $typed }は使えません。
       *[mines] 地雷数は1以上の整数にしてください。{ $typed }は使えません。
    }

settings-automatic = 自動
settings-on = オン
settings-off = オフ
settings-none = なし
settings-no-limit = 無制限
settings-never = なし

settings-rules = ルール
settings-no-guess = 運ゲーなし
settings-no-guess-help = 推理だけでクリアできます
settings-logic = 推理レベル
settings-logic-grade =
    { $logic ->
        [easy] やさしい
        [medium] ふつう
        [hard] むずかしい
       *[any] おまかせ
    }
settings-logic-help =
    { $logic ->
        [easy] 数字を1つずつ見れば解けます
        [medium] 1-1や1-2など、2つの数字を組み合わせます
        [hard] 3つ以上の数字を組み合わせます
       *[any] どのレベルも出ます
    }
settings-logic-unused = 運ゲーなしの盤面のみ
settings-lives = ライフ
settings-freeze = フリーズ
settings-freeze-help = 地雷を踏んだ後
settings-win = 勝利条件
settings-win-clear = すべて開く
settings-win-flags = 旗でも可
settings-time-limit = 制限時間
settings-hints = ヒント
settings-turn = 1手の時間
settings-turn-help = デュエル用

settings-race = レース
settings-teams = チーム
settings-boards = 各自の盤面
settings-boards-help = 同難度は、配置が違い手間は同じ
settings-boards-same = 同じ
settings-boards-matched = 同難度
settings-spectators = 観戦者への表示
settings-spectators-live = 盤面ライブ
settings-spectators-progress = 進み具合のみ
settings-countdown = カウントダウン
settings-even-lag = ラグをそろえる
settings-even-lag-help = 速い回線を遅い回線に合わせます
settings-grace = 猶予時間
settings-grace-help = 1位のゴール後

settings-match = マッチ
settings-format = 形式
settings-format-none = 単発
settings-format-points = ポイント制
settings-format-first-to = 先取制
settings-format-knockout = サバイバル
settings-format-bracket = トーナメント
settings-format-swiss = スイス式
settings-rounds = ラウンド数
settings-intermission = 次のラウンド
settings-intermission-click = 手動で開始
settings-intermission-seconds = { $count }秒後
settings-intermission-minutes = { $count }分後
settings-forfeit = 不戦敗
settings-forfeit-help = この時間不在なら負け

settings-room = ルーム
settings-chat = チャット
settings-listed = 公開
settings-listed-help = ホームに表示され、誰でも入れます
settings-seats = 席数

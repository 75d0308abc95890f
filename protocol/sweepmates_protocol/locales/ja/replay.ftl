replay-loading = リプレイを読み込み中
replay-loading-text = 統計と振り返りを計算しています。
replay-not-found = リプレイが見つかりません
replay-not-found-text = リンクが途中で切れているか、ラウンドが進行中か、保存期間が過ぎた可能性があります。
replay-failed = リプレイを読み込めませんでした
replay-daily-first = 先に今日のデイリーをプレイしてください
replay-tab-title = リプレイ：{ $title }
replay-title-race = { $board }のレース
replay-title-duel = { $board }のデュエル
replay-imported = 取り込み
replay-imported-text = ほかのソフトでのプレイのため、戦績には入りません。

replay-sentence = { $headline }。
replay-cleared = { $crew }が{ $time }でクリア。
replay-opened = { $crew }が{ $time }で{ $cells }マス中{ $opened }マスを開きました。
replay-no-guess = 運ゲーなしの盤面でした。

replay-review = 振り返り
replay-no-hits = ノーミスでした。
replay-before-hit = 地雷を踏む直前の盤面です。{ $verdict }
replay-cells-opened = 開いたマス
replay-figures = 統計
replay-legend =
    { $kind ->
        [mine] 踏んだ地雷
        [wrong] 間違った旗
        [safe] 安全
        [clue] 根拠
       *[guess] 最善手
    }
replay-risk-from = 地雷確率：{ $percent }
replay-odds-partial = 正確な確率は時間内に計算できませんでした。確実なのは0と100だけです。
replay-odds-failed = この時点の確率は表示できません。{ $reason }

replay-moment = 再生位置
replay-moment-value = { $time }、{ $move }手目
replay-previous = 前の手
replay-next = 次の手
replay-play = 再生
replay-pause = 一時停止
replay-speed = 速度
replay-odds = 確率
replay-hit = { $name }が地雷を踏みました
replay-enlarge = { $crew }の盤面を拡大
replay-all-boards = 全盤面
replay-board-cleared = クリア
replay-mines-left = 残り地雷
replay-lives = ライフ
replay-play-again = この盤面で遊ぶ
replay-copy-link = リンクをコピー
replay-copied-local = このパソコン専用のリンクをコピーしました
replay-download = ダウンロード

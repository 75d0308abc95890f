### Model-made translation. Glossary:
### Minesweeper マインスイーパー, board 盤面, cell マス, mine 地雷, flag 旗, dig 開く, clear クリア,
### chord まとめ開け (両クリック), opening 空白地帯, no-guess 運ゲーなし, forced guess 運ゲー,
### Beginner/Intermediate/Expert 初級/中級/上級, no-flag 旗なし (NF), replay リプレイ, review 振り返り,
### Records 戦績, daily board デイリー, ghost ゴースト, race レース, duel デュエル, round ラウンド,
### match マッチ, tournament 大会, pairing 対戦, knockout サバイバル, bracket トーナメント, Swiss スイス式,
### bye 不戦勝, handicap ハンデ, matched boards 同難度の盤面, host ホスト, operator 管理者,
### spectator 観戦者, room ルーム, seat 席, bot ボット.

common-ordinal = { $place }位
common-tied = { $place }位タイ
common-out = 脱落
common-beginner = 初級
common-intermediate = 中級
common-expert = 上級
common-board-size = { $width }×{ $height }、地雷{ $mines }個
common-names = { $names }
common-others = ほか{ $count }人
common-team =
    { $team ->
        [1] 赤チーム
        [2] 青チーム
        [3] 緑チーム
        [4] 紫チーム
        [5] オレンジチーム
        [6] 青緑チーム
        [7] ピンクチーム
        [8] オリーブチーム
       *[other] チーム{ $team }
    }
common-given-name =
    { $kind ->
        [beginner] 初級ボット
        [intermediate] 中級ボット
        [expert] 上級ボット
        [removed] 削除されたゲスト
       *[guest] ゲスト
    }
common-numbered-name = { $given } { $number }
common-sentences = { $first }{ $second }
common-facts = { $first }、{ $second }
common-items = { $first }／{ $second }
common-page-title = { $title } · Sweepmates
common-cancel = キャンセル
common-copy = コピー
common-close = 閉じる
common-try-again = 再試行
common-language = 言語
common-preferences = 個人設定
common-how-to-play = 遊び方
common-records = 戦績
common-home = Sweepmates ホーム
common-go-home = ホームへ
common-site = サイト
common-your-name = あなたの名前
common-qr-code = リンクのQRコード
common-link-copied = リンクをコピーしました
common-not-copied = コピーできませんでした。手動で選択してください。
common-password = パスワード
common-continue = 続ける

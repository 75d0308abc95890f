### Model-made translation. Glossary:
### Minesweeper 扫雷, board 盘面, cell 格子, mine 雷, hit a mine 踩雷, flag 旗/插旗, dig 挖开, clear 扫完,
### chord 双击, opening 空, no-guess 无猜, Beginner/Intermediate/Expert 初级/中级/高级, no-flag 盲扫 (NF),
### replay 录像, review 复盘, Records 战绩, best time 最佳成绩, daily board 每日一局, ghost 影子,
### race 竞速, duel 对决, round 局 (轮 in a match), match 比赛, tournament 锦标赛, pairing 对局,
### knockout 逐轮淘汰, bracket 单败淘汰, Swiss 瑞士制, bye 轮空, handicap 让时, matched boards 等难度盘面,
### host 房主, operator 管理员, spectator 观众, lobby 准备室, seat 座位, bot 机器人.

common-ordinal = 第 { $place } 名
common-tied = 并列第 { $place } 名
common-out = 出局
common-beginner = 初级
common-intermediate = 中级
common-expert = 高级
common-board-size = { $width }×{ $height }，{ $mines } 雷
common-names = { $names }
common-others = 另外 { $count } 人
common-team =
    { $team ->
        [1] 红队
        [2] 蓝队
        [3] 绿队
        [4] 紫队
        [5] 橙队
        [6] 青队
        [7] 粉队
        [8] 橄榄队
       *[other] 第 { $team } 队
    }
common-given-name =
    { $kind ->
        [beginner] 初级机器人
        [intermediate] 中级机器人
        [expert] 高级机器人
        [removed] 已移除的访客
       *[guest] 访客
    }
common-numbered-name = { $given } { $number }
common-sentences = { $first }{ $second }
common-facts = { $first }，{ $second }
common-items = { $first }；{ $second }
common-page-title = { $title } · Sweepmates
common-cancel = 取消
common-copy = 复制
common-close = 关闭
common-try-again = 重试
common-language = 语言
common-preferences = 偏好设置
common-how-to-play = 玩法
common-records = 战绩
common-home = Sweepmates 首页
common-go-home = 返回首页
common-site = 网站导航
common-your-name = 你的昵称
common-qr-code = 链接的二维码
common-link-copied = 链接已复制
common-not-copied = 浏览器不允许复制，请手动选中后复制。
common-password = 密码
common-continue = 继续

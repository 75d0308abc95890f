settings-board = 盘面
settings-custom = 自定义
settings-custom-size = 自定义尺寸
settings-width = 宽
settings-height = 高
settings-mines = 雷数
settings-size-missing =
    { $part ->
        [width] 宽度必须是大于 0 的整数。
        [height] 高度必须是大于 0 的整数。
       *[mines] 雷数必须是大于 0 的整数。
    }
settings-size-wrong =
    { $part ->
        [width] 宽度必须是大于 0 的整数，不能是 { $typed }。
        [height] 高度必须是大于 0 的整数，不能是 { $typed }。
       *[mines] 雷数必须是大于 0 的整数，不能是 { $typed }。
    }

settings-automatic = 自动
settings-on = 开
settings-off = 关
settings-none = 无
settings-no-limit = 不限
settings-never = 从不

settings-rules = 规则
settings-no-guess = 无猜
settings-no-guess-help = 只靠推理就能扫完
settings-logic = 推理难度
settings-logic-grade =
    { $logic ->
        [easy] 简单
        [medium] 中等
        [hard] 困难
       *[any] 不限
    }
settings-logic-help =
    { $logic ->
        [easy] 每次看一个数字就够
        [medium] 要结合两个数字，如 1-1、1-2 定式
        [hard] 要结合三个或更多数字
       *[any] 简单、中等、困难都有可能
    }
settings-logic-unused = 仅适用于无猜盘面
settings-lives = 生命
settings-freeze = 冻结
settings-freeze-help = 踩雷后暂时不能挖
settings-win = 获胜条件
settings-win-clear = 全部挖开
settings-win-flags = 插旗也算
settings-time-limit = 时间限制
settings-hints = 提示
settings-turn = 每回合时间
settings-turn-help = 用于对决

settings-race = 竞速
settings-teams = 分队
settings-boards = 各人盘面
settings-boards-help = 等难度：布局不同，工作量相当
settings-boards-same = 相同
settings-boards-matched = 等难度
settings-spectators = 观众可见
settings-spectators-live = 实时盘面
settings-spectators-progress = 仅进度
settings-countdown = 倒计时
settings-even-lag = 拉平延迟
settings-even-lag-help = 给延迟低的选手补上差值
settings-grace = 收尾时间
settings-grace-help = 从第一名完成时算起

settings-match = 比赛
settings-format = 赛制
settings-format-none = 单局
settings-format-points = 积分赛
settings-format-first-to = 先胜制
settings-format-knockout = 逐轮淘汰
settings-format-bracket = 单败淘汰
settings-format-swiss = 瑞士制
settings-rounds = 轮数
settings-intermission = 下一轮
settings-intermission-click = 手动开始
settings-intermission-seconds = { $count } 秒后
settings-intermission-minutes = { $count } 分钟后
settings-forfeit = 离线判负
settings-forfeit-help = 离线超过此时长

settings-room = 房间
settings-chat = 聊天
settings-listed = 公开房间
settings-listed-help = 显示在首页，人人可见
settings-seats = 座位数

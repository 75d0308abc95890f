replay-loading = 正在加载录像
replay-loading-text = 正在计算数据并生成复盘。
replay-not-found = 找不到这个录像
replay-not-found-text = 可能链接不完整、该局尚未结束，或录像已过期清除。
replay-failed = 录像加载失败
replay-daily-first = 请先完成今天的每日一局
replay-tab-title = 录像：{ $title }
replay-title-race = 竞速 · { $board }
replay-title-duel = 对决 · { $board }
replay-imported = 导入
replay-imported-text = 这一局来自其他软件，不计入战绩。

replay-sentence = { $headline }。
replay-cleared = { $crew } 扫完了，用时 { $time }。
replay-opened = { $crew } 挖开了 { $cells } 格中的 { $opened } 格，用时 { $time }。
replay-no-guess = 全程无需猜雷。

replay-review = 复盘
replay-no-hits = 没有踩雷。
replay-before-hit = 这是踩雷前一刻的盘面。{ $verdict }
replay-cells-opened = 已挖开格数
replay-figures = 数据
replay-legend =
    { $kind ->
        [mine] 踩雷
        [wrong] 错旗
        [safe] 安全
        [clue] 依据
       *[guess] 最佳猜法
    }
replay-risk-from = 踩雷概率：{ $percent }
replay-odds-partial = 精确概率计算超时：只有 0 和 100 是确定的。
replay-odds-failed = 无法显示此刻的概率。{ $reason }

replay-moment = 播放进度
replay-moment-value = { $time }，第 { $move } 步
replay-previous = 上一步
replay-next = 下一步
replay-play = 播放
replay-pause = 暂停
replay-speed = 倍速
replay-odds = 概率
replay-hit = { $name } 踩雷了
replay-enlarge = 放大 { $crew } 的盘面
replay-all-boards = 全部盘面
replay-board-cleared = 已扫完
replay-mines-left = 剩余雷数
replay-lives = 生命
replay-play-again = 重玩此盘面
replay-copy-link = 复制链接
replay-copied-local = 链接已复制，仅限本机使用
replay-download = 下载

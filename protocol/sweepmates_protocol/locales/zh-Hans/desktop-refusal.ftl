desktop-refusal-closed = 与房间的连接已关闭。
desktop-refusal-broke = 与房间的连接已中断。
desktop-refusal-too-large = 内容太大，无法发送：上限为 1 MiB。
desktop-refusal-not-a-server = 这不是服务器地址。地址形如 { $example }。
desktop-refusal-no-machine = 找不到主机 { $host }，请检查地址。
desktop-refusal-certificate = { $server } 的证书不受信任。
desktop-refusal-not-https = { $server } 不支持 HTTPS，请改用 http:// 开头的地址。
desktop-refusal-timeout = { $server } 响应超时，请检查地址和网络。
desktop-refusal-not-running = { $server } 上没有运行服务器。请用 `sweepmates serve` 启动。
desktop-refusal-no-answer = { $server } 没有响应。请检查地址，或联系管理员。
desktop-refusal-not-ours = 从响应来看，{ $server } 不是 Sweepmates 服务器。
desktop-refusal-lost = 与 { $server } 的连接已断开。
desktop-refusal-gave-up =
    { $sent ->
        [true] 连接已中断 { $seconds } 秒，无法确定请求是否送达。
       *[false] 连接已中断 { $seconds } 秒，请求未发送。
    }
desktop-refusal-unreadable-file = 无法读取 { $file_name }。
desktop-refusal-large-file = { $file_name } 太大，不可能是盘面。
desktop-refusal-no-link = 请粘贴房间链接，或输入房间号，如 ABCD-EFGH。
desktop-refusal-no-start = 服务器未能启动。

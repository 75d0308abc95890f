desktop-refusal-closed = ルームとの接続は終了しています。
desktop-refusal-broke = ルームとの接続が切れました。
desktop-refusal-too-large = 大きすぎて送信できません。上限は1 MiBです。
desktop-refusal-not-a-server = サーバーのアドレスではありません。例：{ $example }
desktop-refusal-no-machine = { $host } というマシンは見つかりません。アドレスを確認してください。
desktop-refusal-certificate = { $server } の証明書は信頼されていません。
desktop-refusal-not-https = { $server } はHTTPSに対応していません。http:// で試してください。
desktop-refusal-timeout = { $server } が時間内に応答しませんでした。アドレスとネットワークを確認してください。
desktop-refusal-not-running = { $server } でサーバーが動いていません。`sweepmates serve` で起動してください。
desktop-refusal-no-answer = { $server } から応答がありません。アドレスを確認するか、管理者に問い合わせてください。
desktop-refusal-not-ours = { $server } はSweepmatesのサーバーではないようです。
desktop-refusal-lost = { $server } との接続が切れました。
desktop-refusal-gave-up =
    { $sent ->
        [true] { $seconds }秒間接続できず、リクエストが届いたかは不明です。
       *[false] { $seconds }秒間接続できず、リクエストは送信されませんでした。
    }
desktop-refusal-unreadable-file = { $file_name } を読み込めません。
desktop-refusal-large-file = { $file_name } は盤面としては大きすぎます。
desktop-refusal-no-link = ルームのリンクを貼り付けるか、コード（例：ABCD-EFGH）を入力してください。
desktop-refusal-no-start = サーバーを起動できませんでした。

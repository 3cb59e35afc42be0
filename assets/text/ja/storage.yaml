not_deleted: "{file}を削除できませんでした。{cause}"
settings: "{problem}。読み取れた設定だけを使います。次に設定を保存するとき、このファイルは{kept}という名前で残します。"
problems: "{first}。{second}"
slips: 記録に読み取れない部分があります
record: "{problem}。読み取れた内容でゲームを開きました。"

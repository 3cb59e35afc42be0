use: スマホを使う
use_hint: 各自のスマホが手元の画面になり、パソコンを回さずに遊べます。
are_on: スマホを使えます。スマホのない人はカーテンを使います。
seated:
  one: 1人がスマホで参加しています。スマホのない人はカーテンを使います。
  other: "{count}人がスマホで参加しています。スマホのない人はカーテンを使います。"
intro:
  text: "このパソコンと同じWi-Fiにつないだスマホで、各自の秘密を見られます。アプリもインターネットも必要ありません。\nこのあと、Hot Seatへの接続をファイアウォールで許可するか聞かれることがあります。許可しないとスマホがつながりません。"
  again: このゲームはスマホを使って遊んでいました。有効にすると、各スマホは自動で席に戻ります。
  "yes": スマホを有効にする
  "no": 今はやめる
lobby:
  scan: 同じWi-Fiにつないで、コードを読み取ってください。
  type: ブラウザーに次のアドレスを入力しても参加できます
  network: "ネットワーク：{name}"
  other_network: 別のネットワーク
  next_network: "{name}（{address}）に切り替えます。スマホではコードを読み取り直してください。"
  who: 参加状況
  allow: 許可する
  refuse: 断る
  free: 席を空ける
  note: スマホのない人はカーテンを使います。スマホとこのパソコンの間の通信は暗号化されます。
  nobody: まだスマホから接続がありません。同じWi-Fiか、ファイアウォールで許可したかを確認してください。ゲスト用やホテルのWi-Fiは端末どうしで通信できないため、1台のスマホのテザリングに全員でつないでみてください。
  "off": 無効にする
  done: 完了
status:
  bot: CPUが担当
  free: スマホなし（カーテンを使用）
  asking: "番号{number}のスマホが申請中"
  here: スマホで参加中
  away: スマホの応答なし
free:
  title: "{name}の席を空けますか？"
  text: "今のスマホはすぐに席を失い、全員に通知されます。スマホで参加し直すまで、{name}はカーテンを使います。"
  "no": そのままにする
notice:
  joined: "{name}の席にスマホが参加しました。"
  freed: "パソコンの操作で{name}の席が空きました。"
  left: "{name}のスマホが席を離れました。"
  asking: "{names}の席にスマホから申請があります。ここを押して確認してください。"
  away:
    one: "{names}のスマホが応答しません。画面をつけるか、パソコンで操作してください。"
    other: "{names}のスマホが応答しません。画面をつけるか、パソコンで操作してください。"
  called:
    one: "{names}の番です。スマホを見てください！"
    other: "{names}、みんなが待っています。スマホを見てください！"
  unsaved: スマホの席と投票を保存できません。再起動後は参加し直してください。
error:
  title: スマホを接続できません
  no_network: このパソコンはネットワークにつながっていません。スマホと同じWi-Fiか、スマホのテザリングにつないでください。
  port_in_use: "ポート{port}は別のプログラムが使用中です。Hot Seatをもう1つ開いていないか確認してください。"
  port_refused: "ポート{port}の使用がシステムに許可されていません。"
  no_such_address: "{address}はこのパソコンのアドレスではありません。"
  other: "サーバーを起動できませんでした。{cause}"
  other_port: "ポート{port}を使う"
  again: もう一度試す
refused:
  wrong_address: パソコンに表示されているアドレスを使ってください。
  wrong_code: パソコンに表示されているコードと違います。
  too_many_guesses: コードの間違いが続きました。1分待つか、QRコードを読み取ってください。
  no_token: このスマホには席がありません。パソコンのコードを読み取ってください。
  not_your_seat: このスマホの席ではありません。
  no_such_seat: その席はありません。
  no_such_move: その手は選べません。
  taken: その席は別のスマホが使っています。パソコンで席を空けられます。
  seated: このスマホはすでに席についています。
  malformed: リクエストを読み取れませんでした。
  too_large: リクエストが大きすぎます。
  too_often: このスマホからのリクエストが多すぎます。
  not_found: そのページはありません。
  busy: パソコンが応答しません。もう一度お試しください。
page:
  offline: パソコンを探しています…
  offline_help: 同じWi-Fiのままお待ちください。Hot Seatを閉じた場合は、ゲームを再開してスマホを有効にしてください。
  code_title: テーブルに参加
  code_help: パソコンで「スマホを使う」を選び、QRコードを読み取るか、アドレス末尾の5文字を入力してください。
  code: コード
  join: 参加する
  lost_seat: このスマホは席から外れました。
  no_table: 接続しました
  no_table_help: パソコンでゲームを選ぶと、ここに席が表示されます。
  pick_seat: 席を選んでください
  pick_seat_help: 自分の名前を押してください。参加したことは全員に通知されます。
  bot: CPU
  seated: 席につきました
  seated_help: パソコンでゲームを始めてください。あなたの秘密はここに表示されます。
  other_seat: 席を選び直す
  asking: 参加の許可を待っています
  asking_help: 秘密が配られたあとなので、パソコンでの許可が必要です。同じ番号が表示されています。
  paused: パソコンで一時停止中です。
  play: プレイ
  table: 場
  log: 経過
  more: その他
  your_turn: あなたの番です
  waiting_for: 操作待ち
  lately: 最近の動き
  log_empty: まだ何も起きていません。
  secret_choice: ここからは秘密の操作です
  secret_choice_help: ほかの人に画面が見えないようにしてください。
  open_hand: 手元を開く
  hold: 長押しで見る
  keep_open: 開いておく
  put_away: しまう
  only_you: ほかの人に見せないでください
  no_secrets: 秘密はまだありません。
  empty_slot: 空き
  voted: 投票を受け付けました
  move_unsure: 応答がありません。操作が届いたか確認しています…
  move_counted: 操作は受け付けられました。
  move_lost: 操作は届いていません。もう一度「決定」を押してください。
  move_overtaken: ゲームは先へ進みました。内容は「経過」で確認できます。
  show: 見る
  change: 変更
  confirm: 決定
  locked: 少しお待ちください
  sure: よろしいですか？
  go_ahead: はい、進めます
  back: 戻る
  proceed: 続ける
  take_back: 取り消す
  speak: 発言する
  speak_help: 発言は全員に伝わり、CPUの判断材料になります。
  leave: スマホを使わずに遊ぶ
  leave_help: この席はパソコンのカーテンに戻り、全員に通知されます。
  resign: 投了する
  lines: ひとこと（任意）
  resign_help: ゲームはここで終わり、あなたの陣営の負けになります。秘密はすべて公開されます。

up: 上へ
down: 下へ
no_more: これ以上はありません。
paste_instead: IBusの日本語入力はここでは使えません。ほかのアプリで名前を書いてコピーし、Ctrl+Vで貼り付けてください。
too_soon: 表示された直後のため、受け付けませんでした。よろしければ、もう一度押してください。
pad:
  plugged_in: "コントローラーを接続しました。{confirm}で決定、{back}で戻る、{help}で遊び方を表示します。"
  pulled_out: コントローラーの接続が切れました。
keyboard:
  capitals: 大文字
  small: 小文字
  kana_form: ゛ ゜ 小
  space: 空白
  erase: 1字消す
  done: 完了

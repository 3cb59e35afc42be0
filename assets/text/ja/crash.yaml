title: エラーが発生しました
closing: Hot Seatを終了します
text: "{game}\n{log}"
saved: ゲームは保存されています。
copied: "ゲームをいつもの場所に保存できませんでした。あとで続けるには、次のファイルをHot Seatにドロップしてください。\n{file}"
unsaved: ゲームを保存できませんでした。
log: "エラーの詳細は次のログにあります。\n{file}"
no_log: 予期しないエラーが発生しました。ログはどのフォルダーにも保存できませんでした。
no_pygame: "pygame-ceを読み込めません（{cause}）。pip install --force-reinstall pygame-ce を実行してください"

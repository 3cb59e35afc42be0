button: "{label}、ボタン"
chosen: "{label}、ボタン、選択中"
slider: "{label}、スライダー"
field: "{label}、入力欄"
barred: "選べません。{reason}"
private: 秘密の画面を表示中です。内容は読み上げません。聞くには、Escキーで隠してから「ヘッドホンで開く」を選んでください。
secrets_hidden: 秘密を隠しました。
"off": 読み上げを終了します。
headphones: ヘッドホンで開く
headphones_hint: 今回に限り、秘密も読み上げます。先にヘッドホンを着けてください。
unavailable: 読み上げを使えません
no_library: "音声ライブラリが入っていません。Linuxでは、Hot Seatのフォルダーで pip install \".[speech]\" を実行してください。"
no_voice_linux: 音声が見つかりません。Orcaを起動するか、speech-dispatcher と日本語の音声（Open JTalk など）をインストールしてから、F3キーを押してください。
no_voice: 音声が見つかりません。スクリーンリーダーを起動するか、システムの設定で音声を追加してから、F3キーを押してください。
no_language: 日本語の音声が入っていません。システムの設定で追加してから、F3キーを押してください。

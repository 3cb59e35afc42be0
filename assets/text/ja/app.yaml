bad_settings: 設定ファイルに問題があります
settings_unsaved: 設定を保存できませんでした
settings_cause: "変更はHot Seatを閉じるまで有効です。原因：{cause}"
bad_record: このゲームは開けません
unsaved_game: 進行中のゲームを保存できていないため、別のゲームを開くと失われます。ディスクの空きを作ってから、もう一度お試しください。
no_private_move: いま席{seat}に秘密の手番はありません
wrong_pygame: "Hot Seatにはpygame-ceが必要ですが、pygameが見つかりました。pip uninstall pygame のあと pip install --force-reinstall pygame-ce を実行してください"
no_display: ウィンドウを開く画面が見つかりません。check、shot、arena は画面なしで使えます

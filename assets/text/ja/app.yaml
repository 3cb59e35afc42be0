bad_settings: 設定ファイルに問題があります
settings_unsaved: 設定を保存できませんでした
settings_cause: "変更はHot Seatを閉じるまで有効です。原因：{cause}"
bad_record: このゲームは開けません
no_private_move: 席{seat}には、いま秘密の画面で選ぶことがありません
wrong_pygame: "Hot Seatにはpygame-ceが必要ですが、pygameが見つかりました。pip uninstall pygame のあと pip install --force-reinstall pygame-ce を実行してください"
no_display: ディスプレイが見つからず、ウィンドウを開けません。check、describe、review、shot、arena はディスプレイなしで使えます

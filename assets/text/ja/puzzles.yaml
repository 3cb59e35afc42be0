title: パズル
solved: 正解済み
unsaved: "この結果を保存できませんでした：{cause}"

up: 上へ
down: 下へ
no_more: これ以上はありません。
paste_instead: IBusの日本語入力はここでは使えません。ほかのアプリで名前を書いてコピーし、Ctrl+Vで貼り付けてください。

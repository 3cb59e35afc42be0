up: 上へ
down: 下へ
no_more: これ以上はありません。

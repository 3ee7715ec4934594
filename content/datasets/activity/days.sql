-- The 366 days of activity, and how many members had joined before each.
SELECT day_no, DATE '2023-07-01' + day_no::INTEGER AS ymd, (730 + day_no) * 8000 // 1096 AS member_count
FROM range(366) AS days(day_no)

-- For each of the last three days, every user's totals over the 180 days that end on it.
WITH windows AS (
  SELECT
    'base_dt=' || strftime(ymd - 179, '%Y%m%d') || '/part-00000' AS first_file,
    'base_dt=' || strftime(ymd, '%Y%m%d') || '/part-00000' AS last_file
  FROM days
  WHERE day_no >= 363
)
SELECT last_file AS file, uid, count(*) AS txn_cnt, sum(amount)::BIGINT AS amount_sum
FROM act_txn_dd
JOIN windows ON act_txn_dd.file BETWEEN first_file AND last_file
WHERE uid IS NOT NULL
GROUP BY last_file, uid
ORDER BY last_file, uid

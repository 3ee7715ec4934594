-- Transactions come in baskets of three, so a user repeats within a day as well as across days.
-- Recent members are the most active. A quarter of baskets are the guest's, and one in twenty has no user.
WITH lines AS (
  SELECT *, day_no * 1000 + line AS n, day_no * 1000 + line // 3 AS basket
  FROM (
    SELECT
      day_no,
      member_count,
      'base_dt=' || strftime(ymd, '%Y%m%d') || '/part-00000' AS file,
      unnest(range(CASE WHEN isodow(ymd) >= 6 THEN 450 ELSE 330 END + day_no // 6)) AS line
    FROM days
  )
),
draws AS (SELECT *, seeded_uniform('who', basket) AS who, seeded_uniform('type', n) AS kind FROM lines)
SELECT
  file,
  10000001 + n AS txn_id,
  CASE
    WHEN who < 0.05 THEN NULL
    WHEN who < 0.30 THEN 'guest'
    ELSE 'u' || (100000 + member_count - floor(member_count * pow(seeded_uniform('member', basket), 1.5))::BIGINT)
  END AS uid,
  CASE WHEN who < 0.05 THEN 'store' WHEN who < 0.50 THEN 'web' WHEN who < 0.93 THEN 'app' ELSE 'store' END AS channel,
  CASE WHEN kind < 0.80 THEN 'purchase' WHEN kind < 0.94 THEN 'renewal' ELSE 'refund' END AS txn_type,
  (CASE WHEN kind < 0.94 THEN 100 ELSE -100 END * ceil(10 * exp(5 * seeded_uniform('amount', n))))::INTEGER AS amount
FROM draws

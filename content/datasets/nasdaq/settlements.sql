-- The bank has settled about two in three of the last day's trades. Its reference is 9 × 10^16 plus the trade's id.
SELECT 'part-00000' AS file, printf('%020d', 90000000000000000 + trade_id) AS order_ref
FROM (
  SELECT 1000001 + (len(days) - 1) * 7000 + seq AS trade_id
  FROM calendar, range(7000) AS lines(seq)
  WHERE yr = 2010 AND mon = 11
)
WHERE seeded_uniform('settled', trade_id) < 2 / 3
ORDER BY trade_id

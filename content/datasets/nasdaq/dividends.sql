-- Quarterly, on a trading day, at 1% to 3% of the price a year.
SELECT
  'part-00000' AS file,
  'NASDAQ' AS market,
  symbol,
  seeded_pick('payday', id * 100000 + yr * 12 + mon, days) AS ymd,
  greatest(0.005, exp(opening) * (0.01 + 0.02 * seeded_uniform('yield', id)) / 4)::DECIMAL(7, 3) AS dividend
FROM months
WHERE pays AND mon % 3 = 2
ORDER BY symbol, ymd

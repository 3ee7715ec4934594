-- 7,000 trades on each trading day of November 2010, in time order, priced within the day's range.
WITH shares AS (
  SELECT *, sum(slots) OVER (PARTITION BY ymd ORDER BY id)::BIGINT AS last_slot
  FROM (
    -- Each symbol holds a run of the day's 5,000 or so slots, as long as its share of the usual volume.
    SELECT *, ceil(5000 * usual_volume / sum(usual_volume) OVER (PARTITION BY ymd))::BIGINT AS slots
    FROM quotes
    WHERE yr = 2010 AND mon = 11
  )
),
days AS (
  SELECT
    day_no,
    ymd::TIMESTAMP + INTERVAL 570 MINUTE AS bell,
    list_transform(range(4), lambda part: 'dt=' || ymd || '/part-0000' || part) AS files,
    max(last_slot) AS slots
  FROM shares
  GROUP BY day_no, ymd
),
orders AS (
  SELECT *, floor(slots * seeded_uniform('symbol', n))::BIGINT AS slot
  FROM (
    SELECT day_no, bell, slots, file, part * 1750 + line AS seq, day_no * 7000 + part * 1750 + line AS n
    FROM (SELECT day_no, bell, slots, unnest(files) AS file, unnest(range(4)) AS part FROM days), range(1750) AS lines(line)
  )
)
SELECT
  file,
  1000001 + n AS trade_id,
  -- The last 150 accounts never trade.
  100001 + floor(2850 * pow(seeded_uniform('account', n), 1.3))::BIGINT AS account_id,
  symbol,
  bell + to_seconds(seq * 23400 // 7000) AS traded_at,
  CASE WHEN seeded_uniform('side', n) < 0.52 THEN 'BUY' ELSE 'SELL' END AS side,
  (10 * ceil(1 / (0.002 + pow(seeded_uniform('quantity', n), 2))))::INTEGER AS quantity,
  (price_low + (price_high - price_low) * seeded_uniform('fill', n))::DECIMAL(9, 2) AS price
FROM orders
JOIN (
  SELECT day_no, symbol, price_low, price_high, unnest(range(last_slot - slots, last_slot)) AS slot FROM shares
) USING (day_no, slot)
ORDER BY n

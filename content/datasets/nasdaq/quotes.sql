-- A day's prices depend only on its month and its own key, so reading one month computes only that month.
WITH days AS (
  SELECT *, id * 100000 + (ymd - DATE '1985-01-01') AS day_key
  FROM (
    SELECT
      id, symbol, yr, mon, usual_volume, volatility, opening,
      (closing - opening) / len(days) AS slope,
      CASE WHEN pays THEN exp(0.02 * (yr - 2010)) ELSE 1 END AS adjustment,
      unnest(days) AS ymd,
      unnest(range(len(days))) AS day_no
    FROM months
  )
),
draws AS (
  SELECT
    *,
    seeded_uniform('close', day_key) AS close_draw,
    seeded_uniform('open', day_key) AS open_draw,
    seeded_uniform('busy', day_key) AS busy
  FROM days
),
closes AS (
  SELECT
    *,
    -- Logistic noise, for heavier tails than a normal's.
    exp(opening + slope * day_no + 0.39 * volatility * ln(close_draw / (1 - close_draw))) AS price_close,
    -- On its quietest days a small company's price does not move at all: 7% of all rows, and 3% have no volume.
    CASE WHEN id >= 15 AND busy < 0.085 THEN 0 ELSE volatility * (0.5 + busy) END AS spread
  FROM draws
),
opens AS (SELECT *, price_close * (1 + spread * (2 * open_draw - 1)) AS price_open FROM closes)
SELECT
  id, symbol, yr, mon, ymd, day_no, usual_volume, price_open, price_close,
  greatest(price_open, price_close) * (1 + spread * (1 - close_draw) / 2) AS price_high,
  least(price_open, price_close) * (1 - spread * close_draw / 2) AS price_low,
  CASE WHEN id >= 15 AND busy < 0.036 THEN 0 ELSE 100 * ceil(usual_volume * (0.3 + 2 * busy * busy) / 100) END AS volume,
  price_close * adjustment AS price_adj_close
FROM opens

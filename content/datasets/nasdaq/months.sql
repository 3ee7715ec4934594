-- Each symbol's log price at the start and end of each month: its trend, plus a walk that forgets after two years.
-- The walk never moves a price by more than a factor of about two, so a trend holds under every seed.
WITH steps AS (
  SELECT
    id, symbol, pays, usual_volume, volatility, first_price, last_price, month_no,
    (first_yr - 1985) * 12 AS first_month,
    0.08 * seeded_normal('walk', id * 1000 + month_no) AS step
  FROM (SELECT *, unnest(range((first_yr - 1985) * 12, 313)) AS month_no FROM listings)
),
levels AS (
  SELECT
    *,
    ln(first_price) + ln(last_price / first_price) * pow((month_no - first_month) / (312 - first_month), 3)
      + 0.7 * tanh((walked - lag(walked, 24, 0) OVER by_symbol) / 0.7) AS opening
  FROM (SELECT *, sum(step) OVER (PARTITION BY id ORDER BY month_no ROWS UNBOUNDED PRECEDING) AS walked FROM steps)
  WINDOW by_symbol AS (PARTITION BY id ORDER BY month_no)
)
SELECT id, symbol, pays, usual_volume, volatility, yr, mon, days, opening, closing
FROM (SELECT *, lead(opening) OVER (PARTITION BY id ORDER BY month_no) AS closing FROM levels)
JOIN calendar USING (month_no)
ORDER BY yr, symbol, mon

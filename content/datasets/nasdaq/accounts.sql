SELECT
  'part-0000' || n // 1500 AS file,
  100001 + n AS account_id,
  seeded_pick('type', n, ['retail', 'retail', 'retail', 'retail', 'retirement', 'retirement', 'margin', 'institutional']) AS account_type,
  seeded_pick('region', n, ['Americas', 'Americas', 'Americas', 'Europe', 'Europe', 'Asia', 'Asia', 'Oceania', 'Africa']) AS region,
  DATE '2010-10-31' - floor(3650 * seeded_uniform('opened', n))::INTEGER AS opened,
  exp(9.5 + 1.3 * seeded_normal('balance', n))::DECIMAL(12, 2) AS balance
FROM range(3000) AS accounts(n)

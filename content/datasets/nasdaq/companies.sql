SELECT
  'part-00000' AS file,
  symbol,
  name,
  sector,
  first_yr::INTEGER AS first_yr,
  CASE WHEN id % 10 <> 9 THEN 10 * ceil(sqrt(usual_volume) * (0.1 + seeded_uniform('staff', id))) END::INTEGER AS employees
FROM listings
ORDER BY symbol

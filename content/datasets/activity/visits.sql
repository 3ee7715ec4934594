-- Eight web servers' logs, each spanning the whole year. 30% of visitors are not signed in.
WITH hits AS (
  SELECT
    *,
    CASE
      WHEN seeded_uniform('signed in', n) >= 0.3 THEN floor(member_count * seeded_uniform('visitor', n))::BIGINT
    END AS member_no
  FROM (SELECT *, day_no * 160 + line AS n FROM (SELECT *, unnest(range(160)) AS line FROM days))
),
vocabulary AS (
  SELECT
    -- From the sites that the young favour to those that the old do.
    list_transform(
      [
        'games', 'video', 'music', 'chat', 'campus', 'fashion', 'photos', 'jobs', 'food', 'sports', 'travel', 'shop',
        'maps', 'homes', 'bank', 'cars', 'mail', 'news', 'weather', 'recipes', 'health', 'books', 'golf', 'garden'
      ],
      lambda topic: topic || '.example'
    ) AS sites,
    ['best', 'cheap', 'new', 'free', 'used', 'small', 'local', 'fast', 'winter', 'summer', 'red', 'quiet'] AS adjectives,
    [
      'phone', 'shoes', 'laptop', 'coffee', 'hotel', 'flights', 'camera', 'pizza', 'jacket', 'tickets', 'bike', 'desk',
      'headphones', 'books', 'watch', 'chair', 'tent', 'guitar', 'lamp', 'noodles', 'backpack', 'printer', 'tea',
      'umbrella', 'kettle', 'piano', 'socks', 'candles', 'puzzle', 'telescope'
    ] AS nouns,
    ['', '', '', ' deals', ' review', ' near me', ' for sale', ' for kids', ' price', ' free delivery'] AS endings
)
SELECT
  'part-0000' || line % 8 AS file,
  uid,
  sites[1 + (24 + round((coalesce(age, 35) - 12) / 3 + 3 * seeded_normal('site', n))::INTEGER % 24) % 24] AS site,
  ymd AS visit_date,
  seeded_pick('device', n, ['phone', 'phone', 'phone', 'phone', 'phone', 'desktop', 'desktop', 'desktop', 'tablet', NULL]) AS device,
  ceil(-90 * ln(seeded_uniform('dwell', n)))::INTEGER AS dwell_secs,
  adjectives[1 + floor(len(adjectives) * pow(seeded_uniform('adjective', n), 2))::INTEGER]
    || ' ' || nouns[1 + floor(len(nouns) * pow(seeded_uniform('noun', n), 2))::INTEGER]
    || seeded_pick('ending', n, endings) AS search_text
FROM hits
LEFT JOIN members USING (member_no)
CROSS JOIN vocabulary
ORDER BY line % 8, n

-- 8,000 members, numbered as they joined, evenly over the 1,096 days to 2024-06-30.
SELECT
  member_no,
  'u' || (100001 + member_no) AS uid,
  14 + floor(30 * seeded_uniform('age', member_no) + 32 * pow(seeded_uniform('older', member_no), 3))::INTEGER AS age,
  DATE '2021-07-01' + (member_no * 1096 // 8000)::INTEGER AS joined
FROM range(8000) AS members(member_no)

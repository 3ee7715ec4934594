description: A synthetic year of an online shop’s transactions and web visits, from July 2023 to June 2024.
seed: 2024
views: [members, days]
tables:
  - name: users
    scale: 5000
    growing:
      - column: uid
    dialects:
      hive:
        location: /data/activity/users
        register: |
          CREATE EXTERNAL TABLE users (
            uid STRING,
            age INT,
            gender STRING,
            grade STRING,
            city STRING,
            joined DATE
          )
          ROW FORMAT DELIMITED FIELDS TERMINATED BY ','
          LOCATION '/data/activity/users';

  - name: act_txn_dd
    scale: 5000
    growing:
      - column: txn_id
      - column: uid
        hot: [guest]
    dialects:
      hive:
        location: /data/activity/act_txn_dd
        register: |
          CREATE EXTERNAL TABLE act_txn_dd (
            txn_id BIGINT,
            uid STRING,
            channel STRING,
            txn_type STRING,
            amount INT
          )
          PARTITIONED BY (base_dt STRING)
          ROW FORMAT DELIMITED FIELDS TERMINATED BY ','
          LOCATION '/data/activity/act_txn_dd';
          MSCK REPAIR TABLE act_txn_dd;

  - name: act_txn_180_sum
    scale: 5000
    growing:
      - column: uid
        hot: [guest]
    dialects:
      hive:
        location: /data/activity/act_txn_180_sum
        register: |
          CREATE EXTERNAL TABLE act_txn_180_sum (
            uid STRING,
            txn_cnt BIGINT,
            amount_sum BIGINT
          )
          PARTITIONED BY (base_dt STRING)
          ROW FORMAT DELIMITED FIELDS TERMINATED BY ','
          LOCATION '/data/activity/act_txn_180_sum';
          MSCK REPAIR TABLE act_txn_180_sum;

  - name: visits
    delimiter: "\t"
    scale: 5000
    growing:
      - column: uid
    dialects:
      hive:
        location: /data/activity/visits
        register: |
          CREATE EXTERNAL TABLE visits (
            uid STRING,
            site STRING,
            visit_date DATE,
            device STRING,
            dwell_secs INT,
            search_text STRING
          )
          ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t'
          LOCATION '/data/activity/visits';

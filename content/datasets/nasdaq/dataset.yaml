description: Synthetic share prices and dividends from 1985 to 2010, and a month of one broker’s trades.
seed: 1985
views: [calendar, listings, months, quotes]
tables:
  - name: stocks
    scale: 2000
    dialects:
      hive:
        location: /data/nasdaq/stocks
        register: |
          CREATE EXTERNAL TABLE stocks (
            market STRING,
            symbol STRING,
            ymd DATE,
            price_open DECIMAL(9,2),
            price_high DECIMAL(9,2),
            price_low DECIMAL(9,2),
            price_close DECIMAL(9,2),
            volume INT,
            price_adj_close DECIMAL(9,2)
          )
          PARTITIONED BY (yr INT)
          ROW FORMAT DELIMITED FIELDS TERMINATED BY ','
          LOCATION '/data/nasdaq/stocks';
          MSCK REPAIR TABLE stocks;

  - name: dividends
    dialects:
      hive:
        location: /data/nasdaq/dividends
        register: |
          CREATE EXTERNAL TABLE dividends (
            market STRING,
            symbol STRING,
            ymd DATE,
            dividend DECIMAL(7,3)
          )
          ROW FORMAT DELIMITED FIELDS TERMINATED BY ','
          LOCATION '/data/nasdaq/dividends';

  - name: companies
    dialects:
      hive:
        location: /data/nasdaq/companies
        register: |
          CREATE EXTERNAL TABLE companies (
            symbol STRING,
            name STRING,
            sector STRING,
            first_yr INT,
            employees INT
          )
          ROW FORMAT DELIMITED FIELDS TERMINATED BY ','
          LOCATION '/data/nasdaq/companies';

  - name: trades
    scale: 4000
    growing:
      - column: trade_id
      - column: account_id
    dialects:
      hive:
        location: /data/nasdaq/trades
        register: |
          CREATE EXTERNAL TABLE trades (
            trade_id BIGINT,
            account_id BIGINT,
            symbol STRING,
            traded_at TIMESTAMP,
            side STRING,
            quantity INT,
            price DECIMAL(9,2)
          )
          PARTITIONED BY (dt STRING)
          ROW FORMAT DELIMITED FIELDS TERMINATED BY ','
          LOCATION '/data/nasdaq/trades';
          MSCK REPAIR TABLE trades;

  - name: accounts
    scale: 4000
    growing:
      - column: account_id
    dialects:
      hive:
        location: /data/nasdaq/accounts
        register: |
          CREATE EXTERNAL TABLE accounts (
            account_id BIGINT,
            account_type STRING,
            region STRING,
            opened DATE,
            balance DECIMAL(12,2)
          )
          ROW FORMAT DELIMITED FIELDS TERMINATED BY ','
          LOCATION '/data/nasdaq/accounts';

  - name: settlements
    dialects:
      hive:
        location: /data/nasdaq/settlements
        register: |
          CREATE EXTERNAL TABLE settlements (
            order_ref STRING
          )
          ROW FORMAT DELIMITED FIELDS TERMINATED BY ','
          LOCATION '/data/nasdaq/settlements';

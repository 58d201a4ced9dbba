orders = LOAD 'orders.parquet' USING io.tenon.pig.DelimitedLoader();
large = FILTER orders BY amount > 20;
taxed = FOREACH large GENERATE client_id, amount, amount * (bigdecimal) '0.2' AS tax;
STORE taxed INTO 'taxed.parquet' USING io.tenon.pig.DelimitedStorer('--types tax:decimal(18,3)');

orders = LOAD 'orders.csv' USING io.tenon.pig.DelimitedLoader('--types amount:decimal');
groups = GROUP orders BY client_id;
sums = FOREACH groups GENERATE group AS client_id, COUNT_STAR(orders) AS orders, SUM(orders.amount) AS total;
STORE sums INTO 'by-client' USING io.tenon.pig.DelimitedStorer();

entries = LOAD 'ledger.csv' USING io.tenon.pig.DelimitedLoader();
groups = GROUP entries BY invoice;
counts = FOREACH groups GENERATE group AS invoice, COUNT_STAR(entries) AS entries;
repeats = FILTER counts BY entries > 1;
STORE repeats INTO 'repeats' USING io.tenon.pig.DelimitedStorer();

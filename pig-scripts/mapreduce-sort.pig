/*
 * An example of calling Tenon's MapReduce jobs from the middle of a script. It keeps the orders of
 * INPUT that have an amount, has the jar JAR sort them, and stores two of their columns in OUTPUT.
 * WORK is a folder for what passes between Pig and the job.
 */
orders = LOAD '$INPUT' USING io.tenon.pig.DelimitedLoader('--schema id,client,item,amount');
priced = FILTER orders BY amount IS NOT NULL;
sorted = MAPREDUCE '$JAR'
    STORE priced INTO '$WORK/unsorted' USING io.tenon.pig.DelimitedStorer()
    LOAD '$WORK/sorted' USING io.tenon.pig.DelimitedLoader('--schema id,client,item,amount')
    `sort $WORK/unsorted --by amount:num:desc --reducers 1 -o $WORK/sorted/`;
ranked = FOREACH sorted GENERATE id, amount;
STORE ranked INTO '$OUTPUT' USING io.tenon.pig.DelimitedStorer();

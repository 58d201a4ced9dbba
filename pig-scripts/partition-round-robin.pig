/*
 * Deals the rows of INPUT into PARTS files in the folder OUTPUT, in turn.
 * SORT orders each file. READ and WRITE are as in join.pig.
 */
%default SORT ''
%default READ ''
%default WRITE ''
IMPORT 'tenon.macro';

records = LOAD '$INPUT' USING io.tenon.pig.DelimitedLoader('--method round-robin --sort "$SORT" $READ');
parts = tenon_round_robin_partition(records, $PARTS);
STORE parts INTO '$OUTPUT' USING io.tenon.pig.DelimitedStorer('$WRITE');

/*
 * Deals the rows of INPUT into PARTS files in the folder OUTPUT, by the hash of the keys BY.
 * SORT orders each file. READ and WRITE are as in join.pig.
 */
%default SORT ''
%default READ ''
%default WRITE ''
IMPORT 'tenon.macro';

records = LOAD '$INPUT' USING io.tenon.pig.DelimitedLoader('--by "$BY" --sort "$SORT" $READ');
parts = tenon_hash_partition(records, $PARTS);
STORE parts INTO '$OUTPUT' USING io.tenon.pig.DelimitedStorer('$WRITE');

/*
 * Sorts INPUT by the keys BY, stably, into the folder OUTPUT. READ and WRITE are as in join.pig.
 */
%default PARALLEL '1'
%default READ ''
%default WRITE ''
IMPORT 'tenon.macro';

records = LOAD '$INPUT' USING io.tenon.pig.DelimitedLoader('--sort "$BY" $READ');
sorted = tenon_sort(records, 'PARALLEL $PARALLEL');
STORE sorted INTO '$OUTPUT' USING io.tenon.pig.DelimitedStorer('$WRITE');

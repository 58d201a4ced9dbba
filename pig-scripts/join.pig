/*
 * Joins LEFT to RIGHT on the keys ON, into the folder OUTPUT.
 *
 * MODE      inner, left, right, full, semi or anti
 * STRATEGY  hash, replicated, skewed or merge
 * SELECT    a choice of columns, as for --select
 * READ      reading options, also --left-NAME, --right-NAME, --nulls-match and --bad-rows
 * WRITE     writing options
 */
%default MODE 'inner'
%default STRATEGY 'hash'
%default PARALLEL '1'
%default SELECT ''
%default READ ''
%default WRITE ''
IMPORT 'tenon.macro';

lefts = LOAD '$LEFT' USING io.tenon.pig.DelimitedLoader('--side left --on "$ON" --mode $MODE --strategy $STRATEGY $READ');
rights = LOAD '$RIGHT' USING io.tenon.pig.DelimitedLoader('--side right --on "$ON" --mode $MODE --strategy $STRATEGY $READ');
joined = tenon_${MODE}_join(lefts, rights, '$STRATEGY', 'PARALLEL $PARALLEL');
STORE joined INTO '$OUTPUT' USING io.tenon.pig.DelimitedStorer('--on "$ON" --mode $MODE --select "$SELECT" $WRITE');

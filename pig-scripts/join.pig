/*
 * Joins LEFT to RIGHT on the keys ON, into the folder OUTPUT.
 *
 * MODE        inner, left, right, full, semi or anti
 * MATCH       all, first, last, unique or one-to-one
 * KEEP_ORDER  true or false
 * STRATEGY    hash, replicated, skewed or merge
 * SELECT      a choice of columns, as for --select
 * READ        reading options, also --left-NAME, --right-NAME, --nulls-match and --bad-rows
 * WRITE       writing options
 */
%default MODE 'inner'
%default MATCH 'all'
%default KEEP_ORDER 'false'
%default STRATEGY 'hash'
%default PARALLEL '1'
%default SELECT ''
%default READ ''
%default WRITE ''
IMPORT 'tenon.macro';
IMPORT 'tenon-steps/match-$MATCH.macro';
IMPORT 'tenon-steps/keep-order-$KEEP_ORDER.macro';

all_lefts = LOAD '$LEFT' USING io.tenon.pig.DelimitedLoader('--side left --on "$ON" --mode $MODE --strategy $STRATEGY $READ');
all_rights = LOAD '$RIGHT' USING io.tenon.pig.DelimitedLoader('--side right --on "$ON" --mode $MODE --strategy $STRATEGY $READ');
lefts, rights = match_step(all_lefts, all_rights, 'PARALLEL $PARALLEL');
unordered_joined = tenon_${MODE}_join(lefts, rights, '$STRATEGY', 'PARALLEL $PARALLEL');
joined = order_step(unordered_joined, 'PARALLEL $PARALLEL');
STORE joined INTO '$OUTPUT' USING io.tenon.pig.DelimitedStorer('--on "$ON" --mode $MODE --select "$SELECT" $WRITE');

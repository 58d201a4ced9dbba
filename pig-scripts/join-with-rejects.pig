/*
 * As join.pig, and the rows of each side that have no partner go to REJECTS and RIGHT_REJECTS.
 */
%default MODE 'inner'
%default MATCH 'all'
%default KEEP_ORDER 'false'
%default PARALLEL '1'
%default SELECT ''
%default READ ''
%default WRITE ''
IMPORT 'tenon.macro';
IMPORT 'tenon-steps/match-$MATCH.macro';
IMPORT 'tenon-steps/keep-order-$KEEP_ORDER.macro';

all_lefts = LOAD '$LEFT' USING io.tenon.pig.DelimitedLoader('--side left --on "$ON" $READ');
all_rights = LOAD '$RIGHT' USING io.tenon.pig.DelimitedLoader('--side right --on "$ON" $READ');
lefts, rights = match_step(all_lefts, all_rights, 'PARALLEL $PARALLEL');
unordered_joined = tenon_${MODE}_join(lefts, rights, 'hash', 'PARALLEL $PARALLEL');
joined = order_step(unordered_joined, 'PARALLEL $PARALLEL');
unordered_rejects = tenon_anti_join(lefts, rights, 'hash', 'PARALLEL $PARALLEL');
rejects = order_step(unordered_rejects, 'PARALLEL $PARALLEL');
unordered_right_rejects = tenon_anti_join(rights, lefts, 'hash', 'PARALLEL $PARALLEL');
right_rejects = order_step(unordered_right_rejects, 'PARALLEL $PARALLEL');
STORE joined INTO '$OUTPUT' USING io.tenon.pig.DelimitedStorer('--on "$ON" --mode $MODE --select "$SELECT" $WRITE');
STORE rejects INTO '$REJECTS' USING io.tenon.pig.DelimitedStorer('$WRITE');
STORE right_rejects INTO '$RIGHT_REJECTS' USING io.tenon.pig.DelimitedStorer('$WRITE');

/*
 * As join.pig, and the rows of each side that have no partner go to REJECTS and RIGHT_REJECTS.
 */
%default MODE 'inner'
%default PARALLEL '1'
%default SELECT ''
%default READ ''
%default WRITE ''
IMPORT 'tenon.macro';

lefts = LOAD '$LEFT' USING io.tenon.pig.DelimitedLoader('--side left --on "$ON" $READ');
rights = LOAD '$RIGHT' USING io.tenon.pig.DelimitedLoader('--side right --on "$ON" $READ');
joined = tenon_${MODE}_join(lefts, rights, 'hash', 'PARALLEL $PARALLEL');
rejects = tenon_anti_join(lefts, rights, 'hash', 'PARALLEL $PARALLEL');
right_rejects = tenon_anti_join(rights, lefts, 'hash', 'PARALLEL $PARALLEL');
STORE joined INTO '$OUTPUT' USING io.tenon.pig.DelimitedStorer('--on "$ON" --mode $MODE --select "$SELECT" $WRITE');
STORE rejects INTO '$REJECTS' USING io.tenon.pig.DelimitedStorer('$WRITE');
STORE right_rejects INTO '$RIGHT_REJECTS' USING io.tenon.pig.DelimitedStorer('$WRITE');

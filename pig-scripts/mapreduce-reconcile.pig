/*
 * An example of a reconciliation in the middle of a script. It keeps the invoices of LEDGER that
 * have an amount, has the jar JAR match them with the payments in BANK, and stores the rule and
 * the invoice of each match in OUTPUT. WORK is a folder for what passes between Pig and the jobs.
 */
invoices = LOAD '$LEDGER' USING io.tenon.pig.DelimitedLoader();
owed = FILTER invoices BY amount IS NOT NULL;
matched = MAPREDUCE '$JAR'
    STORE owed INTO '$WORK/owed' USING io.tenon.pig.DelimitedStorer()
    LOAD '$WORK/matched' USING io.tenon.pig.DelimitedLoader('--schema rule,invoice')
    `reconcile $WORK/owed $BANK --rule invoice=Referenz,amount=Betrag:num --rule invoice=Referenz,amount=Betrag:num~-10..0 --select rule,invoice -o $WORK/matched/`;
STORE matched INTO '$OUTPUT' USING io.tenon.pig.DelimitedStorer();

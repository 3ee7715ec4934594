package example;

import org.apache.hadoop.hive.ql.udf.UDFType;

/** The same function, declared so that Hive may not evaluate it while planning. */
@UDFType(deterministic = false)
public class ToCharNonDet extends ToChar {}

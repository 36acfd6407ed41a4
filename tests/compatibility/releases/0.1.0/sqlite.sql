PRAGMA journal_mode = WAL;
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE blobs (
	sha256 TEXT NOT NULL, 
	compressed BLOB NOT NULL, 
	PRIMARY KEY (sha256)
);
INSERT INTO "blobs" VALUES('639be83176c1e717b423aa70c2d24cf851ae0c640ac31fae6a309b41316acb54',X'785E7D90CF6AC3300CC6EF790AD1CB2E694860A56D6E658FB06309C18D95C5D4FF90E58E51FAEE534AB6B10EE693FCE9B3F4FD7C365EB7F012701CCD60D0F32B72E195C3169CF1580C3F9DD416006B984EAED7488A71BECFE7A26C167F5DED16217B236ED0C6A14F26788B292D2D873C05D9E850A54CA8177934CC283253C6451ACC7ED3C2B1AEB6A58CDE6FBA454F4388B2ED3A29D2EF8AA43C4E4D5D9710ACEE6E5FA6906940C970BC9EEF84319FAC19144B9A52464B78581D8031F15302C218884B6075B208CDAA040A561C918C53F471EBEEE08931F6E18234A1D20FEC4D55E37AFB1B3FA73E22F5F3B307789552767FD8476513FE0FD949C628F57309BB6F56BA53A939F001DEB2FC75557C025D278DF1');
INSERT INTO "blobs" VALUES('c733232c5cbddaf8f1678d8b8ba1617e7210aa7aa38a443ebdfa6bbab79f9e1b',X'785E3D8FC16AC3301044EFFA8A811E7209C6691A6AEB1637D8F49062687A36425E6293782524396EBEAAA7FE40FB6395DBD0CBB2CCBC5D66EEB08536C3401C9698BA5E77307CBE2274047A573AC4698D0B3811599F88E6064BEC883DC1923AF9257AC6D7A787E216ACBE3F2E8491FB10F9DA990BB1624D1271698D6BBC252D0EE5D9585FC76B893CCB93CD4D29EB4C62953FE6A29866F750788975928A3D0DC65DABBE90C852F1CCC1A917D3523155858DC8C3261555FD163FBA598ED07FD4C60F12A533C36FA9BF100B8F1013F211C7B16F2911AFFB2733CEB556EB7BF103DB615D15');
INSERT INTO "blobs" VALUES('f6be575c30aec8a021737c8e74f9d7cf05c89c2c9f4e0bf8ed0d4cff0fc32524',X'785E3D8FC16AC3301044EFFA8A811E7A09C6491A6AEB1637D8F49062687A36425E6293782524396EBEAAA7FE40FB6395DBD0CBB2CCBC5D66EEB08536C3401C1698BA5E77307CBE2274047A573AC4698D0B3811599F88E6064BEC883DC1923AF9057AC6D7A787E216ACBE3F2E8491FB10F9DA990BB1624D1271698D6BBC252D0EE5D9585FC76B893CCB93CD4D29EB4C62993FE6A29866F750788955928A3D0DC65DABBE90C852F1CCC1A917D3523155858DC8C3261555FD163FBA598ED07FD4C60F12A533C36FA9BF10F71E2126E4238E63DF52225EF74F669C6B2DD72BF103DAF15D14');
INSERT INTO "blobs" VALUES('6911638ab6a9918e07749c86be2ca43cb1bc876a61af70f7e9411c2ee808d7f7',X'785E0B28CA2F4BCD4BCC4B4EB552003252F28BE28B0B5293B93CF34A528BFCF253529DCADD9D0A8AAD144C0DB8825C7C1DAD144A8A4A53B90034C912CC');
INSERT INTO "blobs" VALUES('17e46f0a4b3e533e6419d54a2725a487bd06a363dc29498a041e4a560306ac82',X'785ECB2BCB4DB552A82E4A4D4C894F4ACC4B29CF4C29C988CF4D8A2FB65230D7334835D651282FCA2C49C59034353030D051484A2C4E8DCF492C49CD4BAE8C2F050A5B18D4720100017F1D33');
INSERT INTO "blobs" VALUES('64a1e12e6d207b14c1a5eee49d3e342df51e89911e3175ced7051868b507ad6c',X'785E3DCCCB0AC2301484E1572959BBD0A486EACB8453CF4083B9487B5A88E2BB9B42CD763EE6FFA89819C1497941DD3B15024552A74EA535BAC93323B94005F352D5E80AC7B8F8F77EE8CF375B479F0473047B12FCE9D21B638F12892089CFC94D206EAD9D9E286EA3B0A2D15065CB0F1A5B490FFA6ABF3F423E3829');
INSERT INTO "blobs" VALUES('f65119102111d11b6fcef72beb3da96ae1bb83525434a9e3ca58ce994b7e5863',X'785ECB4BCC4DB552C8C949CC4DE42ACE2F2D4A06F2AA0B8AF2CB3253528BAC14324AD3D333F3D2D312935375148A520BF2AD1412F59340CCB2CCE2CCFC3C20974850CB050028E726C2');
INSERT INTO "blobs" VALUES('37c821ce729ad2b88f5a448d09ee752c3c64499f9397eff89035e51e7db69855',X'785E3DCCCB0AC2301484E1572959BBD0A686EACB84A319C8C15C4A7B5A88E2BB9B42CD76BEE1FFA8981D82953241DD3B3579D6EAD4A9B446EBD939241BA8605E2AEABEC2312EFCDEFFC3F966EAC84930473826C19F2E83D6E628910892704ED6835C6BEDF442B11B85158DC62A5B7ED2A395FAB1BF9AEF0FE3DF3796');
INSERT INTO "blobs" VALUES('dd47d804b43e768f2e0113c94d6926e11edf4b9b806c6110148c0603cb3728aa',X'785ECB4BCC4DB55228CD2BCEAC4A4DE12ACE2F2D4A06F2AB0B8AF2CB3253528BAC14324AD3D333F3D2D312935375148A520BF2AD1412F59340CCB2CCE2CCFC3C2B852422412D1700949F27E5');
INSERT INTO "blobs" VALUES('c343d53bb993e9ea85adae046885e8cd366ce92ad149a2dcce0f70c3e2e6137e',X'785E5D8EC16AC3301044EFFE8A25E724724F017D40E925107020BD8545DAC64B64C9685736C1F8DFAB26E4D2EBF0E6CD9C590359F8FA685BE8BE8FCD2953E08123E687851F0C424D974A7624B60118F156E1E5CED15BF0A8283D916EC1B1D67CD3AB8E628D99E7791F27F68C7B9706437157C4FCE13B4751299BBECE99CDDA7CF2ADE497FA9466CA972A9F30942A3BB4ED1644518B589828FA94AF3292ABE1F38F7D9E596BF34843CA8F4ED1DD2BBABC3B257A16179290FFDFF9059D3353EB');
INSERT INTO "blobs" VALUES('cc7ff8736f85442bf0517c9b7cfdadd749c19d4019e8a0fe9955c41aa529bd3c',X'785E2B284A4DCBAC882FC9CF4ECD2BB65230E02A28CACF2D28B152A8860919999AE9284038F1C52529A965560A86060670A1DCCC3CA01A0437B1C24AC1C2C0A0962BBFB4A4A0941A060100FF6236E3');
INSERT INTO "blobs" VALUES('f085535fda83b309045afbd1d290648d26abdf432451f5481c7043bc166d7209',X'785E7D90CF6AC3300CC6EF790AD1CB2E694860A56D6E658FB06309C18D95C5D4FF90EC8E51FAEE534AB6B10EE693FCE9B3F4FD7C365EB7F012701CCD60D0A7574C85570E5B70C66331FC74B82D00D6309D5CAF9154C2F93E9F8BB259FC75B5DB2C4AF646ECA08D43CF26788BCC4BCB619A82AC74A83813EA451E4D4A2872A28C8B3498FDA685635D6D4B99BDDF748BCE4388B2EE3A29D2EF8AA43C4E4D5D9710ACEE6E5FA6906940C970BC9EEF88319FAC19549234A58C96F4B03A40424E4F0C8431502A21A9934568562550B0E288649CA28F5B7727E784B10F17A409957E806FAA1AD7DBDFF899FB88D4CFCF1EE01573767FD8476519FF87EC246394FAB984DD372BDDA9D41CF8006F59FEBA2A3E01C7DC8E26');
INSERT INTO "blobs" VALUES('7a44132092f01626ce854e9f2fd6e938602480fef4dd70eaf796c3c8a6cf20cb',X'785E3D8FC14EC3301044EFFE8A913870A9A2961091F8D6801271288A44394796B36AA2366BCB761AFA559CF801F8311CA8B8AC56336F573337D8429B71240E2BCCFDA07B183E5D107A02BD2B1DE2B4C6051C89AC4F447B85259E883DC1923AFA1506C6D7A787E20EACBE3FCE84898710F9C69933B1624D1271E98C6BBD252DF6D5C958DFC46B89222F92ECAA544D2EB1291E0A51CE8BBB2FBD449AA499D8D168DCA51E4A897C2D9E3938F5623A2AE7BAB491B9CFD6A26EDEE24BB7C811FACFDAFA51A27266FC6DF597E2D623C4887CC0611A3A4AC4EBEED14C4BAF4D7A277E002D235D4D');
INSERT INTO "blobs" VALUES('204c7db0c2c96a2903c1b4a870946ebdbb5f51fa4e53109b2c786bd2b09ccba7',X'785E0B28CA2F4BCD4BCC4B4EB552003252F28BE28B0B5293B93CF34A528BFCF253529DCADD9D0A8AAD144C0DF40CB8825C7C1DAD144A8A4A53B90058B1132A');
INSERT INTO "blobs" VALUES('7451b007094fafad44dcf10ab725872ab49d72af95cb2616cd5e577a494cabca',X'785E458F4D6AC3400C85F73E85C8A69B697016A1C4BBD22374694C19CFC858647E8C46D35242EE1E394CA956D2A787DED395921FE023E3B290234CF289D2251B71805CB974EE7F53860EE015D6397E79642BB8CF7B7DDB5055DF1F2F0DD444AA064F1153A19C0296D2561165CDEA18D196CAE81B5E4804150B576CC8D1E53CC0D81FDFCC7EFA3C355E5CDED4EDB65AF63F96B51DD753DF1BC8C14FF73F918677A819C6DBF5F9E156E740CE8AA6317A5AC3C3E11D048BBC1460DC328B01B17340381D0C700EAAD898A2E5DFFBD43D00762F5AD7');
INSERT INTO "blobs" VALUES('21fbaffc0cfee73e7b20ff6d53623a095751561b08ffae374ea3df02a638c9a4',X'785E458F4D6AC3400C85F73E85C8269B697116A6C4BBD22364694C18CFC858647E8C46D35242EE5EA54CA956D2A7C7D3D38D921FE123E3BA92234C7241E9928D3842AE5C3AF7BF296307F002DB12AF1ED90A3EE7677DDA5055DFBFBE0D8DD4442A074F1153A19C0296D2561165CB7A32A22D95D137BC92082A16AED890A3F330C2A4B646BDCFC3DC787179D773F7CDB2FFB2ACEDB49DFADE400E7E7EFC8934BD43CD30DD6FBF2FEE7509E4AC681AA3D69A1E0EEF2058E4588071CF2C06C42E01E17430C039A862678A96BF1F73F703BADF5B0A');
CREATE TABLE chip_versions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	name TEXT NOT NULL, 
	folded_name TEXT NOT NULL, 
	provenance TEXT NOT NULL, 
	tflops_peak DOUBLE NOT NULL, 
	tflops_fp8 DOUBLE, 
	tflops_nvfp4 DOUBLE, 
	bw_peak_tb_s DOUBLE NOT NULL, 
	memory_gib DOUBLE NOT NULL, 
	intra_node_bw_gb_s DOUBLE NOT NULL, 
	sm_count BIGINT NOT NULL, 
	compute_capability TEXT, 
	gpus_per_node BIGINT, 
	gpus_per_rack BIGINT, 
	intra_rack_bw_gb_s DOUBLE, 
	tflops_peak_label TEXT, 
	tflops_fp8_label TEXT, 
	tflops_nvfp4_label TEXT, 
	bw_peak_tb_s_label TEXT, 
	intra_node_bw_gb_s_label TEXT, 
	intra_rack_bw_gb_s_label TEXT, 
	memory_gib_label TEXT, 
	sm_count_label TEXT, 
	gpus_per_node_label TEXT, 
	gpus_per_rack_label TEXT, 
	compute_capability_label TEXT, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_chip_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from), 
	CONSTRAINT ck_chip_versions_provenance CHECK (provenance = 'vendor_spec' OR provenance = 'derived'), 
	CONSTRAINT ck_chip_versions_tflops_peak CHECK (tflops_peak > 0 AND tflops_peak BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_chip_versions_tflops_fp8 CHECK (tflops_fp8 > 0 AND tflops_fp8 BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_chip_versions_tflops_nvfp4 CHECK (tflops_nvfp4 > 0 AND tflops_nvfp4 BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_chip_versions_bw_peak_tb_s CHECK (bw_peak_tb_s > 0 AND bw_peak_tb_s BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_chip_versions_intra_node_bw_gb_s CHECK (intra_node_bw_gb_s > 0 AND intra_node_bw_gb_s BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_chip_versions_intra_rack_bw_gb_s CHECK (intra_rack_bw_gb_s > 0 AND intra_rack_bw_gb_s BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_chip_versions_memory_gib CHECK (memory_gib > 0 AND memory_gib BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_chip_versions_sm_count CHECK (sm_count > 0 AND sm_count BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_chip_versions_gpus_per_node CHECK (gpus_per_node > 0 AND gpus_per_node BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_chip_versions_gpus_per_rack CHECK (gpus_per_rack > 0 AND gpus_per_rack BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_chip_versions_fp8_above_peak CHECK (tflops_fp8 > tflops_peak), 
	CONSTRAINT ck_chip_versions_whole_nodes CHECK (gpus_per_rack / gpus_per_node * gpus_per_node = gpus_per_rack), 
	CONSTRAINT ck_chip_versions_rack_size CHECK (intra_rack_bw_gb_s IS NULL OR gpus_per_rack IS NOT NULL), 
	CONSTRAINT ck_chip_versions_tflops_peak_label CHECK (tflops_peak_label = 'datasheet' OR tflops_peak_label = 'published'), 
	CONSTRAINT ck_chip_versions_tflops_fp8_label CHECK (tflops_fp8_label = 'datasheet' OR tflops_fp8_label = 'published'), 
	CONSTRAINT ck_chip_versions_tflops_nvfp4_label CHECK (tflops_nvfp4_label = 'datasheet' OR tflops_nvfp4_label = 'published'), 
	CONSTRAINT ck_chip_versions_bw_peak_tb_s_label CHECK (bw_peak_tb_s_label = 'datasheet' OR bw_peak_tb_s_label = 'published'), 
	CONSTRAINT ck_chip_versions_intra_node_bw_gb_s_label CHECK (intra_node_bw_gb_s_label = 'datasheet' OR intra_node_bw_gb_s_label = 'published'), 
	CONSTRAINT ck_chip_versions_intra_rack_bw_gb_s_label CHECK (intra_rack_bw_gb_s_label = 'datasheet' OR intra_rack_bw_gb_s_label = 'published'), 
	CONSTRAINT ck_chip_versions_memory_gib_label CHECK (memory_gib_label = 'datasheet' OR memory_gib_label = 'published' OR substr(memory_gib_label, 1, 9) = 'measured:'), 
	CONSTRAINT ck_chip_versions_sm_count_label CHECK (sm_count_label = 'datasheet' OR sm_count_label = 'published' OR substr(sm_count_label, 1, 9) = 'measured:'), 
	CONSTRAINT ck_chip_versions_gpus_per_node_label CHECK (gpus_per_node_label = 'datasheet' OR gpus_per_node_label = 'published' OR substr(gpus_per_node_label, 1, 9) = 'measured:'), 
	CONSTRAINT ck_chip_versions_gpus_per_rack_label CHECK (gpus_per_rack_label = 'datasheet' OR gpus_per_rack_label = 'published' OR substr(gpus_per_rack_label, 1, 9) = 'measured:'), 
	CONSTRAINT ck_chip_versions_compute_capability_label CHECK (compute_capability_label = 'datasheet' OR compute_capability_label = 'published' OR substr(compute_capability_label, 1, 9) = 'measured:')
);
INSERT INTO "chip_versions" VALUES(1,1,3,'hardware/h100','h100','h100','vendor_spec',989.5,1979.0,NULL,3.0,80.0,450.0,132,NULL,8,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "chip_versions" VALUES(2,1,3,'hardware/old','old','old','vendor_spec',989.5,1979.0,NULL,2.0,80.0,450.0,132,NULL,8,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "chip_versions" VALUES(3,3,NULL,'hardware/h100','h100','h100','vendor_spec',989.5,1979.0,NULL,3.35,80.0,450.0,132,NULL,8,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE coefficient_hardware (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	id TEXT NOT NULL, 
	hardware TEXT NOT NULL, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_coefficient_hardware_range CHECK (valid_from >= 1 AND valid_to > valid_from)
);
INSERT INTO "coefficient_hardware" VALUES(1,1,NULL,'coefficients/mine','3fd305d8a933501589598fc3','h100');
INSERT INTO "coefficient_hardware" VALUES(2,1,NULL,'coefficients/mine','3fd305d8a933501589598fc3','old');
INSERT INTO "coefficient_hardware" VALUES(3,1,NULL,'coefficients/mine','3fd30556d4b04f6ef224efd5','h100');
INSERT INTO "coefficient_hardware" VALUES(4,4,NULL,'coefficients/ours','ae0bec9be50fc97b2982d4e0','h100');
INSERT INTO "coefficient_hardware" VALUES(5,4,NULL,'coefficients/ours','ae0bec9be50fc97b2982d4e0','old');
CREATE TABLE coefficient_moves (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	id TEXT NOT NULL, 
	move TEXT NOT NULL, 
	previous_id TEXT NOT NULL, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_coefficient_moves_range CHECK (valid_from >= 1 AND valid_to > valid_from), 
	CONSTRAINT ck_coefficient_moves_move CHECK (move = 'rescoped' OR move = 'reordered')
);
CREATE TABLE coefficient_positions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	id TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_coefficient_positions_range CHECK (valid_from >= 1 AND valid_to > valid_from)
);
INSERT INTO "coefficient_positions" VALUES(1,1,NULL,'coefficients/mine','3fd305d8a933501589598fc3',1);
INSERT INTO "coefficient_positions" VALUES(2,1,NULL,'coefficients/mine','3fd30556d4b04f6ef224efd5',2);
INSERT INTO "coefficient_positions" VALUES(3,4,NULL,'coefficients/ours','ae0bec9be50fc97b2982d4e0',1);
CREATE TABLE coefficient_versions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	id TEXT NOT NULL, 
	set_name TEXT NOT NULL, 
	name TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	value DOUBLE NOT NULL, 
	units TEXT NOT NULL, 
	method TEXT NOT NULL, 
	fitted BOOLEAN NOT NULL, 
	ci95_low DOUBLE, 
	ci95_high DOUBLE, 
	sources TEXT, 
	rationale TEXT, 
	copied_from TEXT, 
	supersedes TEXT, 
	validated TEXT, 
	unsupported TEXT, 
	evidenced BOOLEAN NOT NULL, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_coefficient_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from), 
	CONSTRAINT ck_coefficient_versions_value CHECK (value BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308 AND (value = 0) = (method = 'not_charged')), 
	CONSTRAINT ck_coefficient_versions_units CHECK (units = 'dimensionless' OR units = 'us_per_layer' OR units = 'us_per_request' OR units = 'us_per_step' OR units = 'us_per_hop' OR units = 'us_per_load' OR units = 'us_per_transfer' OR units = 'us_per_token' OR units = 'bytes_per_us' OR units = 'bytes_per_rank' OR units = 'tokens' OR units = 'sm_count'), 
	CONSTRAINT ck_coefficient_versions_method CHECK (method = 'measured' OR method = 'calibrated' OR method = 'literature' OR method = 'vendor_spec' OR method = 'copied' OR method = 'assumed' OR method = 'not_charged'), 
	CONSTRAINT ck_coefficient_versions_fitted CHECK (fitted = FALSE OR method = 'measured' OR method = 'calibrated'), 
	CONSTRAINT ck_coefficient_versions_evidenced CHECK (evidenced = (method = 'measured' OR method = 'calibrated' OR method = 'literature' OR method = 'vendor_spec')), 
	CONSTRAINT ck_coefficient_versions_ci95 CHECK ((ci95_low IS NULL) = (ci95_high IS NULL) AND value BETWEEN ci95_low AND ci95_high), 
	CONSTRAINT ck_coefficient_versions_rationale CHECK (method = 'measured' OR rationale IS NOT NULL), 
	CONSTRAINT ck_coefficient_versions_sources CHECK (NOT (method = 'calibrated' OR method = 'literature' OR method = 'vendor_spec') OR sources IS NOT NULL), 
	CONSTRAINT ck_coefficient_versions_copied_from CHECK (method <> 'copied' OR copied_from IS NOT NULL), 
	CONSTRAINT ck_coefficient_versions_validated CHECK (method <> 'calibrated' OR validated IS NOT NULL)
);
INSERT INTO "coefficient_versions" VALUES(1,1,2,'coefficients/mine','3fd305d8a933501589598fc3','mine','hbm_derate','{"hardware": ["h100", "old"]}',0.8,'dimensionless','measured',1,0.7,0.95,'[{"kind": "publication", "cite": "A test''s report, table 1", "role": "primary"}]',NULL,NULL,NULL,NULL,NULL,1);
INSERT INTO "coefficient_versions" VALUES(2,1,NULL,'coefficients/mine','3fd30556d4b04f6ef224efd5','mine','step_overhead','{"hardware": ["h100"], "tp": [4, 8]}',1.0e-07,'us_per_step','assumed',0,NULL,NULL,NULL,'A guess.',NULL,NULL,NULL,NULL,0);
INSERT INTO "coefficient_versions" VALUES(3,2,NULL,'coefficients/mine','3fd305d8a933501589598fc3','mine','hbm_derate','{"hardware": ["h100", "old"]}',0.85,'dimensionless','measured',1,0.7,0.95,'[{"kind": "publication", "cite": "A test''s report, table 1", "role": "primary"}]',NULL,NULL,NULL,NULL,NULL,1);
INSERT INTO "coefficient_versions" VALUES(4,4,5,'coefficients/ours','ae0bec9be50fc97b2982d4e0','ours','hbm_derate','{"hardware": ["h100", "old"]}',0.9,'dimensionless','measured',1,0.7,0.95,'[{"kind": "publication", "cite": "A test''s report, table 1", "role": "primary"}]',NULL,NULL,NULL,NULL,NULL,1);
INSERT INTO "coefficient_versions" VALUES(5,5,6,'coefficients/ours','ae0bec9be50fc97b2982d4e0','ours','hbm_derate','{"hardware": ["h100", "old"]}',0.75,'dimensionless','measured',1,0.7,0.95,'[{"kind": "publication", "cite": "A test''s report, table 1", "role": "primary"}]',NULL,NULL,NULL,NULL,NULL,1);
INSERT INTO "coefficient_versions" VALUES(6,6,NULL,'coefficients/ours','ae0bec9be50fc97b2982d4e0','ours','hbm_derate','{"hardware": ["h100", "old"]}',0.9,'dimensionless','measured',1,0.7,0.95,'[{"kind": "publication", "cite": "A test''s report, table 1", "role": "primary"}]',NULL,NULL,NULL,NULL,NULL,1);
CREATE TABLE fabric_versions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	name TEXT NOT NULL, 
	provenance TEXT NOT NULL, 
	inter_node_bw_gb_s DOUBLE NOT NULL, 
	rdma BOOLEAN, 
	inter_node_bw_gb_s_label TEXT, 
	rdma_label TEXT, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_fabric_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from), 
	CONSTRAINT ck_fabric_versions_provenance CHECK (provenance = 'vendor_spec' OR provenance = 'derived'), 
	CONSTRAINT ck_fabric_versions_inter_node_bw_gb_s CHECK (inter_node_bw_gb_s > 0 AND inter_node_bw_gb_s BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_fabric_versions_inter_node_bw_gb_s_label CHECK (inter_node_bw_gb_s_label = 'datasheet' OR inter_node_bw_gb_s_label = 'published'), 
	CONSTRAINT ck_fabric_versions_rdma_label CHECK (rdma_label = 'datasheet' OR rdma_label = 'published')
);
INSERT INTO "fabric_versions" VALUES(1,1,NULL,'networks/ib','ib','vendor_spec',50.0,1,NULL,NULL);
CREATE TABLE file_versions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	path TEXT NOT NULL, 
	sha256 TEXT NOT NULL, 
	reader_version BIGINT NOT NULL, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_file_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from)
);
INSERT INTO "file_versions" VALUES(1,1,2,'coefficients/mine','coefficients/mine.yaml','639be83176c1e717b423aa70c2d24cf851ae0c640ac31fae6a309b41316acb54',1);
INSERT INTO "file_versions" VALUES(2,1,3,'hardware/h100','hardware/h100.yaml','c733232c5cbddaf8f1678d8b8ba1617e7210aa7aa38a443ebdfa6bbab79f9e1b',1);
INSERT INTO "file_versions" VALUES(3,1,3,'hardware/old','hardware/old.yaml','f6be575c30aec8a021737c8e74f9d7cf05c89c2c9f4e0bf8ed0d4cff0fc32524',1);
INSERT INTO "file_versions" VALUES(4,1,3,'networks/ib','networks/ib.yaml','6911638ab6a9918e07749c86be2ca43cb1bc876a61af70f7e9411c2ee808d7f7',1);
INSERT INTO "file_versions" VALUES(5,1,NULL,'devices/storage','devices/storage.yaml','17e46f0a4b3e533e6419d54a2725a487bd06a363dc29498a041e4a560306ac82',1);
INSERT INTO "file_versions" VALUES(6,1,NULL,'models/llama','models/llama/config.json','64a1e12e6d207b14c1a5eee49d3e342df51e89911e3175ced7051868b507ad6c',1);
INSERT INTO "file_versions" VALUES(7,1,NULL,'models/llama','models/llama/model.yaml','f65119102111d11b6fcef72beb3da96ae1bb83525434a9e3ca58ce994b7e5863',1);
INSERT INTO "file_versions" VALUES(8,1,NULL,'models/unsized','models/unsized/config.json','37c821ce729ad2b88f5a448d09ee752c3c64499f9397eff89035e51e7db69855',1);
INSERT INTO "file_versions" VALUES(9,1,NULL,'models/unsized','models/unsized/model.yaml','dd47d804b43e768f2e0113c94d6926e11edf4b9b806c6110148c0603cb3728aa',1);
INSERT INTO "file_versions" VALUES(10,1,NULL,'packages/h100','packages/h100.yaml','c343d53bb993e9ea85adae046885e8cd366ce92ad149a2dcce0f70c3e2e6137e',1);
INSERT INTO "file_versions" VALUES(11,1,NULL,'workloads/chat','workloads/chat.yaml','cc7ff8736f85442bf0517c9b7cfdadd749c19d4019e8a0fe9955c41aa529bd3c',1);
INSERT INTO "file_versions" VALUES(12,2,NULL,'coefficients/mine','coefficients/mine.yaml','f085535fda83b309045afbd1d290648d26abdf432451f5481c7043bc166d7209',1);
INSERT INTO "file_versions" VALUES(13,3,NULL,'hardware/h100','hardware/h100.yaml','7a44132092f01626ce854e9f2fd6e938602480fef4dd70eaf796c3c8a6cf20cb',1);
INSERT INTO "file_versions" VALUES(14,3,NULL,'networks/ib','networks/ib.yaml','204c7db0c2c96a2903c1b4a870946ebdbb5f51fa4e53109b2c786bd2b09ccba7',1);
INSERT INTO "file_versions" VALUES(15,4,5,'coefficients/ours','coefficients/ours.yaml','7451b007094fafad44dcf10ab725872ab49d72af95cb2616cd5e577a494cabca',1);
INSERT INTO "file_versions" VALUES(16,5,6,'coefficients/ours','coefficients/ours.yaml','21fbaffc0cfee73e7b20ff6d53623a095751561b08ffae374ea3df02a638c9a4',1);
INSERT INTO "file_versions" VALUES(17,6,NULL,'coefficients/ours','coefficients/ours.yaml','7451b007094fafad44dcf10ab725872ab49d72af95cb2616cd5e577a494cabca',1);
CREATE TABLE git_aliases (
	row_id INTEGER NOT NULL, 
	revision BIGINT NOT NULL, 
	git_commits TEXT NOT NULL, 
	PRIMARY KEY (row_id)
);
INSERT INTO "git_aliases" VALUES(1,2,'["24890d6d7b8281aa86f7066e8dc20c82c5761968"]');
CREATE TABLE git_checkouts (
	row_id INTEGER NOT NULL, 
	revision BIGINT NOT NULL, 
	repository TEXT, 
	remote TEXT, 
	folder TEXT NOT NULL, 
	git_commit TEXT NOT NULL, 
	committed_at TEXT NOT NULL, 
	dirty BOOLEAN NOT NULL, 
	PRIMARY KEY (row_id)
);
INSERT INTO "git_checkouts" VALUES(1,1,'def7b5678b30dafd463acd4f704eb286f7eba9d9',NULL,'','def7b5678b30dafd463acd4f704eb286f7eba9d9','2026-03-01T12:00:00.000000Z',0);
INSERT INTO "git_checkouts" VALUES(2,2,'def7b5678b30dafd463acd4f704eb286f7eba9d9',NULL,'','7d6224ee4902edef22df09a9502b14730acd50e2','2026-03-02T12:00:00.000000Z',0);
INSERT INTO "git_checkouts" VALUES(3,3,'def7b5678b30dafd463acd4f704eb286f7eba9d9',NULL,'','55c3d51108d7b7152e4e5be7fc74eec8ece92236','2026-03-04T12:00:00.000000Z',0);
CREATE TABLE git_cursors (
	row_id INTEGER NOT NULL, 
	revision BIGINT NOT NULL, 
	source TEXT NOT NULL, 
	git_commit TEXT NOT NULL, 
	gained TEXT NOT NULL, 
	lost TEXT NOT NULL, 
	PRIMARY KEY (row_id)
);
INSERT INTO "git_cursors" VALUES(1,1,'def7b5678b30dafd463acd4f704eb286f7eba9d9:','def7b5678b30dafd463acd4f704eb286f7eba9d9','["coefficients/mine", "devices/storage", "hardware/h100", "hardware/old", "models/llama", "models/unsized", "networks/ib", "packages/h100", "workloads/chat"]','[]');
INSERT INTO "git_cursors" VALUES(2,2,'def7b5678b30dafd463acd4f704eb286f7eba9d9:','7d6224ee4902edef22df09a9502b14730acd50e2','[]','[]');
INSERT INTO "git_cursors" VALUES(3,3,'def7b5678b30dafd463acd4f704eb286f7eba9d9:','55c3d51108d7b7152e4e5be7fc74eec8ece92236','[]','["hardware/old"]');
CREATE TABLE git_rejections (
	row_id INTEGER NOT NULL, 
	revision BIGINT NOT NULL, 
	source TEXT NOT NULL, 
	git_commit TEXT NOT NULL, 
	path TEXT NOT NULL, 
	problems TEXT NOT NULL, 
	PRIMARY KEY (row_id)
);
INSERT INTO "git_rejections" VALUES(1,2,'def7b5678b30dafd463acd4f704eb286f7eba9d9:','7d6224ee4902edef22df09a9502b14730acd50e2','networks/ib.yaml','networks/ib.yaml:1:1: error: missing required key ''Provenance'' (Where the figures come from: vendor_spec or derived)
networks/ib.yaml:1:18: error: InterNodeBwGBps must be a number, not ''fast''');
CREATE TABLE model_sizes (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	name TEXT NOT NULL, 
	model_type TEXT, 
	parameters BIGINT, 
	layers BIGINT, 
	hidden_size BIGINT, 
	num_heads BIGINT, 
	num_kv_heads BIGINT, 
	head_dim BIGINT, 
	vocab_size BIGINT, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_model_sizes_range CHECK (valid_from >= 1 AND valid_to > valid_from)
);
INSERT INTO "model_sizes" VALUES(1,1,NULL,'models/llama','llama','llama',8030261248,32,4096,32,8,128,128256);
INSERT INTO "model_sizes" VALUES(2,1,NULL,'models/unsized','unsized','phi3',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE model_versions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	name TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	repo TEXT NOT NULL, 
	source_revision TEXT NOT NULL, 
	retrieved TEXT, 
	licence_id TEXT, 
	licence_evidence TEXT, 
	config_sha256 TEXT, 
	config_json TEXT, 
	graph_digest TEXT, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_model_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from), 
	CONSTRAINT ck_model_versions_config CHECK (config_json IS NOT NULL OR config_sha256 IS NOT NULL)
);
INSERT INTO "model_versions" VALUES(1,1,NULL,'models/llama','llama','huggingface','a/b','aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa',NULL,NULL,NULL,NULL,'{"hidden_size": 4096, "intermediate_size": 14336, "model_type": "llama", "num_attention_heads": 32, "num_hidden_layers": 32, "num_key_value_heads": 8, "vocab_size": 128256}',NULL);
INSERT INTO "model_versions" VALUES(2,1,NULL,'models/unsized','unsized','huggingface','a/b','bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb',NULL,NULL,NULL,NULL,'{"hidden_size": 4096, "intermediate_size": 14336, "model_type": "phi3", "num_attention_heads": 32, "num_hidden_layers": 32, "num_key_value_heads": 8, "vocab_size": 128256}',NULL);
CREATE TABLE note_versions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	name TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_note_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from)
);
INSERT INTO "note_versions" VALUES(1,1,NULL,'hardware/h100','chip','h100','_comment','Dense peaks, in µs and naïve units.');
INSERT INTO "note_versions" VALUES(2,1,NULL,'hardware/h100','chip','h100','_comment_sm','From the vendor''s tuning guide.');
INSERT INTO "note_versions" VALUES(3,1,3,'hardware/old','chip','old','_comment','Dense peaks, in µs and naïve units.');
INSERT INTO "note_versions" VALUES(4,1,3,'hardware/old','chip','old','_comment_sm','From the vendor''s tuning guide.');
CREATE TABLE package_figure_versions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	package TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value DOUBLE, 
	text_value TEXT, 
	unit TEXT, 
	status TEXT NOT NULL, 
	preliminary BOOLEAN, 
	source TEXT NOT NULL, 
	cite TEXT NOT NULL, 
	note TEXT, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_package_figure_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from), 
	CONSTRAINT ck_package_figure_versions_value CHECK (value > 0 AND value BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_package_figure_versions_status CHECK (status = 'vendor_spec' OR status = 'derived' OR status = 'undisclosed'), 
	CONSTRAINT ck_package_figure_versions_undisclosed CHECK ((status = 'undisclosed') = (value IS NULL AND text_value IS NULL)), 
	CONSTRAINT ck_package_figure_versions_derived CHECK (status <> 'derived' OR note IS NOT NULL)
);
INSERT INTO "package_figure_versions" VALUES(1,1,NULL,'packages/h100','h100','PowerW',700.0,NULL,'W','vendor_spec',0,'page','https://www.nvidia.com/en-us/data-center/h100/',NULL);
INSERT INTO "package_figure_versions" VALUES(2,1,NULL,'packages/h100','h100','MemoryStacks',NULL,NULL,'stacks','undisclosed',0,'page','https://www.nvidia.com/en-us/data-center/h100/',NULL);
CREATE TABLE package_versions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	name TEXT NOT NULL, 
	title TEXT NOT NULL, 
	preliminary BOOLEAN, 
	sources TEXT NOT NULL, 
	figures TEXT NOT NULL, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_package_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from)
);
INSERT INTO "package_versions" VALUES(1,1,NULL,'packages/h100','h100','H100 SXM',0,'{"page": {"kind": "datasheet", "cite": "https://www.nvidia.com/en-us/data-center/h100/"}}','{"MemoryStacks": {"status": "undisclosed", "source": "page"}, "PowerW": {"value": 700.0, "status": "vendor_spec", "source": "page"}}');
CREATE TABLE revision_log (
	revision INTEGER NOT NULL, 
	changed_at TEXT NOT NULL, 
	authored_at TEXT NOT NULL, 
	recorded_at TEXT NOT NULL, 
	author TEXT NOT NULL, 
	message TEXT NOT NULL, 
	git_commit TEXT, 
	git_dirty BOOLEAN, 
	action TEXT NOT NULL, 
	git_source TEXT, 
	recipe BIGINT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (revision)
);
INSERT INTO "revision_log" VALUES(1,'2026-03-01T12:00:00.000000Z','2026-03-01T12:00:00.000000Z','2026-03-10T12:00:00.000000Z','maintainer','Start the catalog','def7b5678b30dafd463acd4f704eb286f7eba9d9',0,'import','def7b5678b30dafd463acd4f704eb286f7eba9d9:',1,'2f775b7b29c1b5b87a162d978abb0bf0c5ccb74780d0cba6bfede652fc89d3cb');
INSERT INTO "revision_log" VALUES(2,'2026-03-02T12:00:00.000000Z','2026-03-02T12:00:00.000000Z','2026-03-10T12:00:00.000000Z','maintainer','Refit, and break a file','7d6224ee4902edef22df09a9502b14730acd50e2',0,'import','def7b5678b30dafd463acd4f704eb286f7eba9d9:',1,'0cb080afd97aa0a23216ff9205be58c57986b0e705d32069720af2e1054cf863');
INSERT INTO "revision_log" VALUES(3,'2026-03-04T12:00:00.000000Z','2026-03-04T12:00:00.000000Z','2026-03-10T12:00:00.000000Z','maintainer','Correct a figure, and drop a chip','55c3d51108d7b7152e4e5be7fc74eec8ece92236',0,'import','def7b5678b30dafd463acd4f704eb286f7eba9d9:',1,'9ffee0b8ce972373ed04678dd7dd02e48bc7195d5b3afad337c0dc0f40164e28');
INSERT INTO "revision_log" VALUES(4,'2026-03-10T12:00:00.000000Z','2026-03-10T12:00:00.000000Z','2026-03-10T12:00:00.000000Z','maintainer','Try 0.9',NULL,NULL,'ingest',NULL,1,'2a5e8d204e19e82c7d2408287af01e1921234f1f1cb3ba923f1e67325abf01ec');
INSERT INTO "revision_log" VALUES(5,'2026-03-10T12:00:00.000000Z','2026-03-10T12:00:00.000000Z','2026-03-10T12:00:00.000000Z','maintainer','Try 0.75',NULL,NULL,'ingest',NULL,1,'ce71872316c86fbf5a60127846c200d9bd1ab735e84cc471f79dc0c046a87c12');
INSERT INTO "revision_log" VALUES(6,'2026-03-10T12:00:00.000000Z','2026-03-10T12:00:00.000000Z','2026-03-10T12:00:00.000000Z','maintainer','Go back to 0.9',NULL,NULL,'restore',NULL,1,'ef100028382192305dad5db9c375555387c8a3b892ed620ce659b474f7f46593');
CREATE TABLE seals (
	row_id INTEGER NOT NULL, 
	revision BIGINT NOT NULL, 
	ledger TEXT NOT NULL, 
	ledger_row BIGINT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (row_id)
);
INSERT INTO "seals" VALUES(1,1,'git_checkouts',1,'88f2bfff37e91b7c440fbf178643277ab2dfdb0e3f692484e19c2c568a372206');
INSERT INTO "seals" VALUES(2,1,'git_cursors',1,'fb5cb066e2e265d37611bd0b3ed1e1ce903638ea38a3c09f1a1db03e57a05354');
INSERT INTO "seals" VALUES(3,2,'git_checkouts',2,'5cee4a38a5ebbf454a5279e9ea9fdac9b291ed95a19aea3d6c61d8f0c740a290');
INSERT INTO "seals" VALUES(4,2,'git_aliases',1,'eb5513b2f07821c17bcf0e2c3217ccd7c1f5724262d48b550c405a539376e832');
INSERT INTO "seals" VALUES(5,2,'git_rejections',1,'4e95fea299503de6a47e49bd194a6bd742728998487bda80d0ba153753586574');
INSERT INTO "seals" VALUES(6,2,'git_cursors',2,'d6630d01cf33a1aea5a65370ea9d73349e49f616c4f4c6da0bb07e750bccc44a');
INSERT INTO "seals" VALUES(7,3,'git_checkouts',3,'da19aeab8817d474d0419190f4f0e52a7b428053a5bea4a2f2a606f977d73aae');
INSERT INTO "seals" VALUES(8,3,'git_cursors',3,'00874e0bc4b34e8f9cc6cfb566d3ffbf2675c801d3ddcbc895c7319a47f2281c');
INSERT INTO "seals" VALUES(9,3,'tag_log',1,'22e35345e4c01d98657c333e80ab673584ddd7a347c7fe2bd743d1b8807034ea');
CREATE TABLE storage_class_versions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	name TEXT NOT NULL, 
	read_bandwidth_mb_s DOUBLE NOT NULL, 
	write_bandwidth_mb_s DOUBLE NOT NULL, 
	base_latency_us DOUBLE NOT NULL, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_storage_class_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from), 
	CONSTRAINT ck_storage_class_versions_read_bandwidth_mb_s CHECK (read_bandwidth_mb_s > 0 AND read_bandwidth_mb_s BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_storage_class_versions_write_bandwidth_mb_s CHECK (write_bandwidth_mb_s > 0 AND write_bandwidth_mb_s BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_storage_class_versions_base_latency_us CHECK (base_latency_us > 0 AND base_latency_us BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308)
);
INSERT INTO "storage_class_versions" VALUES(1,1,NULL,'devices/storage','nvme',7000.0,5000.0,80.0);
CREATE TABLE tag_log (
	row_id INTEGER NOT NULL, 
	revision BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	recorded_at TEXT NOT NULL, 
	author TEXT NOT NULL, 
	PRIMARY KEY (row_id)
);
INSERT INTO "tag_log" VALUES(1,3,'paper','2026-03-10T12:00:00.000000Z','maintainer');
CREATE TABLE workload_versions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	name TEXT NOT NULL, 
	prefix_tokens BIGINT, 
	prompt_tokens BIGINT, 
	prompt_tokens_stdev BIGINT, 
	prompt_tokens_min BIGINT, 
	prompt_tokens_max BIGINT, 
	output_tokens BIGINT, 
	output_tokens_stdev BIGINT, 
	output_tokens_min BIGINT, 
	output_tokens_max BIGINT, 
	category TEXT, 
	thinking TEXT, 
	acceptance TEXT, 
	replay TEXT, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_workload_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from), 
	CONSTRAINT ck_workload_versions_prefix_tokens CHECK (prefix_tokens > 0 AND prefix_tokens BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_workload_versions_prompt_tokens CHECK (prompt_tokens > 0 AND prompt_tokens BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_workload_versions_prompt_tokens_stdev CHECK (prompt_tokens_stdev > 0 AND prompt_tokens_stdev BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_workload_versions_prompt_tokens_min CHECK (prompt_tokens_min > 0 AND prompt_tokens_min BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_workload_versions_prompt_tokens_max CHECK (prompt_tokens_max > 0 AND prompt_tokens_max BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_workload_versions_output_tokens CHECK (output_tokens > 0 AND output_tokens BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_workload_versions_output_tokens_stdev CHECK (output_tokens_stdev > 0 AND output_tokens_stdev BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_workload_versions_output_tokens_min CHECK (output_tokens_min > 0 AND output_tokens_min BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_workload_versions_output_tokens_max CHECK (output_tokens_max > 0 AND output_tokens_max BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_workload_versions_thinking CHECK (thinking = 'on' OR thinking = 'off'), 
	CONSTRAINT ck_workload_versions_prefix CHECK (prefix_tokens <= prompt_tokens), 
	CONSTRAINT ck_workload_versions_form CHECK ((replay IS NULL) = (prompt_tokens IS NOT NULL AND output_tokens IS NOT NULL))
);
INSERT INTO "workload_versions" VALUES(1,1,NULL,'workloads/chat','chat',NULL,256,100,2,800,256,100,2,800,NULL,NULL,NULL,NULL);
CREATE TRIGGER revision_log_guard_update BEFORE UPDATE ON revision_log WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER revision_log_guard_delete BEFORE DELETE ON revision_log WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER revision_log_guard_insert BEFORE INSERT ON revision_log WHEN NEW.revision IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER blobs_guard_insert BEFORE INSERT ON blobs WHEN EXISTS (SELECT 1 FROM blobs WHERE sha256 = NEW.sha256) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER blobs_guard_update BEFORE UPDATE ON blobs WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER blobs_guard_delete BEFORE DELETE ON blobs WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_file_versions_document ON file_versions (document);
CREATE INDEX ix_file_versions_valid_to ON file_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER file_versions_guard_insert BEFORE INSERT ON file_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM file_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER file_versions_guard_update BEFORE UPDATE ON file_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."path" IS NOT OLD."path" OR NEW."sha256" IS NOT OLD."sha256" OR NEW."reader_version" IS NOT OLD."reader_version" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER file_versions_guard_delete BEFORE DELETE ON file_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_note_versions_document ON note_versions (document);
CREATE INDEX ix_note_versions_valid_to ON note_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER note_versions_guard_insert BEFORE INSERT ON note_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM note_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER note_versions_guard_update BEFORE UPDATE ON note_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."kind" IS NOT OLD."kind" OR NEW."name" IS NOT OLD."name" OR NEW."key" IS NOT OLD."key" OR NEW."text" IS NOT OLD."text" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER note_versions_guard_delete BEFORE DELETE ON note_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_chip_versions_document ON chip_versions (document);
CREATE INDEX ix_chip_versions_name ON chip_versions (name);
CREATE INDEX ix_chip_versions_folded_name ON chip_versions (folded_name);
CREATE INDEX ix_chip_versions_valid_to ON chip_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER chip_versions_guard_insert BEFORE INSERT ON chip_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM chip_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER chip_versions_guard_update BEFORE UPDATE ON chip_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."name" IS NOT OLD."name" OR NEW."folded_name" IS NOT OLD."folded_name" OR NEW."provenance" IS NOT OLD."provenance" OR NEW."tflops_peak" IS NOT OLD."tflops_peak" OR NEW."tflops_fp8" IS NOT OLD."tflops_fp8" OR NEW."tflops_nvfp4" IS NOT OLD."tflops_nvfp4" OR NEW."bw_peak_tb_s" IS NOT OLD."bw_peak_tb_s" OR NEW."memory_gib" IS NOT OLD."memory_gib" OR NEW."intra_node_bw_gb_s" IS NOT OLD."intra_node_bw_gb_s" OR NEW."sm_count" IS NOT OLD."sm_count" OR NEW."compute_capability" IS NOT OLD."compute_capability" OR NEW."gpus_per_node" IS NOT OLD."gpus_per_node" OR NEW."gpus_per_rack" IS NOT OLD."gpus_per_rack" OR NEW."intra_rack_bw_gb_s" IS NOT OLD."intra_rack_bw_gb_s" OR NEW."tflops_peak_label" IS NOT OLD."tflops_peak_label" OR NEW."tflops_fp8_label" IS NOT OLD."tflops_fp8_label" OR NEW."tflops_nvfp4_label" IS NOT OLD."tflops_nvfp4_label" OR NEW."bw_peak_tb_s_label" IS NOT OLD."bw_peak_tb_s_label" OR NEW."intra_node_bw_gb_s_label" IS NOT OLD."intra_node_bw_gb_s_label" OR NEW."intra_rack_bw_gb_s_label" IS NOT OLD."intra_rack_bw_gb_s_label" OR NEW."memory_gib_label" IS NOT OLD."memory_gib_label" OR NEW."sm_count_label" IS NOT OLD."sm_count_label" OR NEW."gpus_per_node_label" IS NOT OLD."gpus_per_node_label" OR NEW."gpus_per_rack_label" IS NOT OLD."gpus_per_rack_label" OR NEW."compute_capability_label" IS NOT OLD."compute_capability_label" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER chip_versions_guard_delete BEFORE DELETE ON chip_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_fabric_versions_document ON fabric_versions (document);
CREATE INDEX ix_fabric_versions_name ON fabric_versions (name);
CREATE INDEX ix_fabric_versions_valid_to ON fabric_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER fabric_versions_guard_insert BEFORE INSERT ON fabric_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM fabric_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER fabric_versions_guard_update BEFORE UPDATE ON fabric_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."name" IS NOT OLD."name" OR NEW."provenance" IS NOT OLD."provenance" OR NEW."inter_node_bw_gb_s" IS NOT OLD."inter_node_bw_gb_s" OR NEW."rdma" IS NOT OLD."rdma" OR NEW."inter_node_bw_gb_s_label" IS NOT OLD."inter_node_bw_gb_s_label" OR NEW."rdma_label" IS NOT OLD."rdma_label" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER fabric_versions_guard_delete BEFORE DELETE ON fabric_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_storage_class_versions_document ON storage_class_versions (document);
CREATE INDEX ix_storage_class_versions_name ON storage_class_versions (name);
CREATE INDEX ix_storage_class_versions_valid_to ON storage_class_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER storage_class_versions_guard_insert BEFORE INSERT ON storage_class_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM storage_class_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER storage_class_versions_guard_update BEFORE UPDATE ON storage_class_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."name" IS NOT OLD."name" OR NEW."read_bandwidth_mb_s" IS NOT OLD."read_bandwidth_mb_s" OR NEW."write_bandwidth_mb_s" IS NOT OLD."write_bandwidth_mb_s" OR NEW."base_latency_us" IS NOT OLD."base_latency_us" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER storage_class_versions_guard_delete BEFORE DELETE ON storage_class_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_coefficient_versions_document ON coefficient_versions (document);
CREATE INDEX ix_coefficient_versions_id ON coefficient_versions (id);
CREATE INDEX ix_coefficient_versions_name ON coefficient_versions (name);
CREATE INDEX ix_coefficient_versions_valid_to ON coefficient_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER coefficient_versions_guard_insert BEFORE INSERT ON coefficient_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM coefficient_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER coefficient_versions_guard_update BEFORE UPDATE ON coefficient_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."id" IS NOT OLD."id" OR NEW."set_name" IS NOT OLD."set_name" OR NEW."name" IS NOT OLD."name" OR NEW."scope" IS NOT OLD."scope" OR NEW."value" IS NOT OLD."value" OR NEW."units" IS NOT OLD."units" OR NEW."method" IS NOT OLD."method" OR NEW."fitted" IS NOT OLD."fitted" OR NEW."ci95_low" IS NOT OLD."ci95_low" OR NEW."ci95_high" IS NOT OLD."ci95_high" OR NEW."sources" IS NOT OLD."sources" OR NEW."rationale" IS NOT OLD."rationale" OR NEW."copied_from" IS NOT OLD."copied_from" OR NEW."supersedes" IS NOT OLD."supersedes" OR NEW."validated" IS NOT OLD."validated" OR NEW."unsupported" IS NOT OLD."unsupported" OR NEW."evidenced" IS NOT OLD."evidenced" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER coefficient_versions_guard_delete BEFORE DELETE ON coefficient_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_coefficient_positions_document ON coefficient_positions (document);
CREATE INDEX ix_coefficient_positions_id ON coefficient_positions (id);
CREATE INDEX ix_coefficient_positions_valid_to ON coefficient_positions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER coefficient_positions_guard_insert BEFORE INSERT ON coefficient_positions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM coefficient_positions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER coefficient_positions_guard_update BEFORE UPDATE ON coefficient_positions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."id" IS NOT OLD."id" OR NEW."position" IS NOT OLD."position" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER coefficient_positions_guard_delete BEFORE DELETE ON coefficient_positions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_coefficient_hardware_document ON coefficient_hardware (document);
CREATE INDEX ix_coefficient_hardware_hardware ON coefficient_hardware (hardware);
CREATE INDEX ix_coefficient_hardware_valid_to ON coefficient_hardware (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER coefficient_hardware_guard_insert BEFORE INSERT ON coefficient_hardware WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM coefficient_hardware WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER coefficient_hardware_guard_update BEFORE UPDATE ON coefficient_hardware WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."id" IS NOT OLD."id" OR NEW."hardware" IS NOT OLD."hardware" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER coefficient_hardware_guard_delete BEFORE DELETE ON coefficient_hardware WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_coefficient_moves_document ON coefficient_moves (document);
CREATE INDEX ix_coefficient_moves_id ON coefficient_moves (id);
CREATE INDEX ix_coefficient_moves_previous_id ON coefficient_moves (previous_id);
CREATE INDEX ix_coefficient_moves_valid_to ON coefficient_moves (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER coefficient_moves_guard_insert BEFORE INSERT ON coefficient_moves WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM coefficient_moves WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER coefficient_moves_guard_update BEFORE UPDATE ON coefficient_moves WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."id" IS NOT OLD."id" OR NEW."move" IS NOT OLD."move" OR NEW."previous_id" IS NOT OLD."previous_id" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER coefficient_moves_guard_delete BEFORE DELETE ON coefficient_moves WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE UNIQUE INDEX ix_tag_log_name ON tag_log (name);
CREATE TRIGGER tag_log_guard_insert BEFORE INSERT ON tag_log WHEN EXISTS (SELECT 1 FROM tag_log WHERE row_id = NEW.row_id) OR EXISTS (SELECT 1 FROM tag_log WHERE name = NEW.name) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER tag_log_guard_update BEFORE UPDATE ON tag_log WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER tag_log_guard_delete BEFORE DELETE ON tag_log WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER git_checkouts_guard_insert BEFORE INSERT ON git_checkouts WHEN EXISTS (SELECT 1 FROM git_checkouts WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER git_checkouts_guard_update BEFORE UPDATE ON git_checkouts WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER git_checkouts_guard_delete BEFORE DELETE ON git_checkouts WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER git_cursors_guard_insert BEFORE INSERT ON git_cursors WHEN EXISTS (SELECT 1 FROM git_cursors WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER git_cursors_guard_update BEFORE UPDATE ON git_cursors WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER git_cursors_guard_delete BEFORE DELETE ON git_cursors WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER git_rejections_guard_insert BEFORE INSERT ON git_rejections WHEN EXISTS (SELECT 1 FROM git_rejections WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER git_rejections_guard_update BEFORE UPDATE ON git_rejections WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER git_rejections_guard_delete BEFORE DELETE ON git_rejections WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER seals_guard_insert BEFORE INSERT ON seals WHEN EXISTS (SELECT 1 FROM seals WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER seals_guard_update BEFORE UPDATE ON seals WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER seals_guard_delete BEFORE DELETE ON seals WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_package_versions_document ON package_versions (document);
CREATE INDEX ix_package_versions_name ON package_versions (name);
CREATE INDEX ix_package_versions_valid_to ON package_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER package_versions_guard_insert BEFORE INSERT ON package_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM package_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER package_versions_guard_update BEFORE UPDATE ON package_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."name" IS NOT OLD."name" OR NEW."title" IS NOT OLD."title" OR NEW."preliminary" IS NOT OLD."preliminary" OR NEW."sources" IS NOT OLD."sources" OR NEW."figures" IS NOT OLD."figures" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER package_versions_guard_delete BEFORE DELETE ON package_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_package_figure_versions_document ON package_figure_versions (document);
CREATE INDEX ix_package_figure_versions_package ON package_figure_versions (package);
CREATE INDEX ix_package_figure_versions_valid_to ON package_figure_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER package_figure_versions_guard_insert BEFORE INSERT ON package_figure_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM package_figure_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER package_figure_versions_guard_update BEFORE UPDATE ON package_figure_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."package" IS NOT OLD."package" OR NEW."key" IS NOT OLD."key" OR NEW."value" IS NOT OLD."value" OR NEW."text_value" IS NOT OLD."text_value" OR NEW."unit" IS NOT OLD."unit" OR NEW."status" IS NOT OLD."status" OR NEW."preliminary" IS NOT OLD."preliminary" OR NEW."source" IS NOT OLD."source" OR NEW."cite" IS NOT OLD."cite" OR NEW."note" IS NOT OLD."note" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER package_figure_versions_guard_delete BEFORE DELETE ON package_figure_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_model_versions_document ON model_versions (document);
CREATE INDEX ix_model_versions_name ON model_versions (name);
CREATE INDEX ix_model_versions_valid_to ON model_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER model_versions_guard_insert BEFORE INSERT ON model_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM model_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER model_versions_guard_update BEFORE UPDATE ON model_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."name" IS NOT OLD."name" OR NEW."provider" IS NOT OLD."provider" OR NEW."repo" IS NOT OLD."repo" OR NEW."source_revision" IS NOT OLD."source_revision" OR NEW."retrieved" IS NOT OLD."retrieved" OR NEW."licence_id" IS NOT OLD."licence_id" OR NEW."licence_evidence" IS NOT OLD."licence_evidence" OR NEW."config_sha256" IS NOT OLD."config_sha256" OR NEW."config_json" IS NOT OLD."config_json" OR NEW."graph_digest" IS NOT OLD."graph_digest" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER model_versions_guard_delete BEFORE DELETE ON model_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_model_sizes_document ON model_sizes (document);
CREATE INDEX ix_model_sizes_name ON model_sizes (name);
CREATE INDEX ix_model_sizes_valid_to ON model_sizes (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER model_sizes_guard_insert BEFORE INSERT ON model_sizes WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM model_sizes WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER model_sizes_guard_update BEFORE UPDATE ON model_sizes WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."name" IS NOT OLD."name" OR NEW."model_type" IS NOT OLD."model_type" OR NEW."parameters" IS NOT OLD."parameters" OR NEW."layers" IS NOT OLD."layers" OR NEW."hidden_size" IS NOT OLD."hidden_size" OR NEW."num_heads" IS NOT OLD."num_heads" OR NEW."num_kv_heads" IS NOT OLD."num_kv_heads" OR NEW."head_dim" IS NOT OLD."head_dim" OR NEW."vocab_size" IS NOT OLD."vocab_size" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER model_sizes_guard_delete BEFORE DELETE ON model_sizes WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_workload_versions_document ON workload_versions (document);
CREATE INDEX ix_workload_versions_name ON workload_versions (name);
CREATE INDEX ix_workload_versions_valid_to ON workload_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER workload_versions_guard_insert BEFORE INSERT ON workload_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM workload_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER workload_versions_guard_update BEFORE UPDATE ON workload_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."name" IS NOT OLD."name" OR NEW."prefix_tokens" IS NOT OLD."prefix_tokens" OR NEW."prompt_tokens" IS NOT OLD."prompt_tokens" OR NEW."prompt_tokens_stdev" IS NOT OLD."prompt_tokens_stdev" OR NEW."prompt_tokens_min" IS NOT OLD."prompt_tokens_min" OR NEW."prompt_tokens_max" IS NOT OLD."prompt_tokens_max" OR NEW."output_tokens" IS NOT OLD."output_tokens" OR NEW."output_tokens_stdev" IS NOT OLD."output_tokens_stdev" OR NEW."output_tokens_min" IS NOT OLD."output_tokens_min" OR NEW."output_tokens_max" IS NOT OLD."output_tokens_max" OR NEW."category" IS NOT OLD."category" OR NEW."thinking" IS NOT OLD."thinking" OR NEW."acceptance" IS NOT OLD."acceptance" OR NEW."replay" IS NOT OLD."replay" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER workload_versions_guard_delete BEFORE DELETE ON workload_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER git_aliases_guard_insert BEFORE INSERT ON git_aliases WHEN EXISTS (SELECT 1 FROM git_aliases WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER git_aliases_guard_update BEFORE UPDATE ON git_aliases WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER git_aliases_guard_delete BEFORE DELETE ON git_aliases WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE VIEW chips AS SELECT chip_versions.name, chip_versions.provenance, chip_versions.tflops_peak, chip_versions.tflops_fp8, chip_versions.tflops_nvfp4, chip_versions.bw_peak_tb_s, chip_versions.memory_gib, chip_versions.intra_node_bw_gb_s, chip_versions.sm_count, chip_versions.compute_capability, chip_versions.gpus_per_node, chip_versions.gpus_per_rack, chip_versions.intra_rack_bw_gb_s, nullif(substr(CASE WHEN (substr(chip_versions.compute_capability_label, 1, 9) = 'measured:') THEN ',ComputeCapability' ELSE '' END || CASE WHEN (substr(chip_versions.gpus_per_node_label, 1, 9) = 'measured:') THEN ',GPUsPerNode' ELSE '' END || CASE WHEN (substr(chip_versions.gpus_per_rack_label, 1, 9) = 'measured:') THEN ',GPUsPerRack' ELSE '' END || CASE WHEN (substr(chip_versions.memory_gib_label, 1, 9) = 'measured:') THEN ',MemoryGiB' ELSE '' END || CASE WHEN (substr(chip_versions.sm_count_label, 1, 9) = 'measured:') THEN ',SMCount' ELSE '' END, 2), '') AS measured_keys, chip_versions.valid_from AS revision 
FROM chip_versions 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW fabrics AS SELECT fabric_versions.name, fabric_versions.provenance, fabric_versions.inter_node_bw_gb_s, fabric_versions.rdma, fabric_versions.valid_from AS revision 
FROM fabric_versions 
WHERE fabric_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(fabric_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW storage_classes AS SELECT storage_class_versions.name, storage_class_versions.read_bandwidth_mb_s, storage_class_versions.write_bandwidth_mb_s, storage_class_versions.base_latency_us, storage_class_versions.valid_from AS revision 
FROM storage_class_versions 
WHERE storage_class_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(storage_class_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW datasheet_figures AS SELECT CAST('chip' AS TEXT) AS kind, chip_versions.name, CAST('TFlopsPeak' AS TEXT) AS "key", CAST(chip_versions.tflops_peak AS DOUBLE) AS value, CAST('TFLOP/s' AS TEXT) AS unit, coalesce(chip_versions.tflops_peak_label, chip_versions.provenance) AS provenance 
FROM chip_versions 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) AND chip_versions.tflops_peak IS NOT NULL UNION ALL SELECT CAST('chip' AS TEXT) AS kind, chip_versions.name, CAST('TFlopsFP8' AS TEXT) AS "key", CAST(chip_versions.tflops_fp8 AS DOUBLE) AS value, CAST('TFLOP/s' AS TEXT) AS unit, coalesce(chip_versions.tflops_fp8_label, chip_versions.provenance) AS provenance 
FROM chip_versions 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) AND chip_versions.tflops_fp8 IS NOT NULL UNION ALL SELECT CAST('chip' AS TEXT) AS kind, chip_versions.name, CAST('TFlopsNVFP4' AS TEXT) AS "key", CAST(chip_versions.tflops_nvfp4 AS DOUBLE) AS value, CAST('TFLOP/s' AS TEXT) AS unit, coalesce(chip_versions.tflops_nvfp4_label, chip_versions.provenance) AS provenance 
FROM chip_versions 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) AND chip_versions.tflops_nvfp4 IS NOT NULL UNION ALL SELECT CAST('chip' AS TEXT) AS kind, chip_versions.name, CAST('BwPeakTBs' AS TEXT) AS "key", CAST(chip_versions.bw_peak_tb_s AS DOUBLE) AS value, CAST('TB/s' AS TEXT) AS unit, coalesce(chip_versions.bw_peak_tb_s_label, chip_versions.provenance) AS provenance 
FROM chip_versions 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) AND chip_versions.bw_peak_tb_s IS NOT NULL UNION ALL SELECT CAST('chip' AS TEXT) AS kind, chip_versions.name, CAST('MemoryGiB' AS TEXT) AS "key", CAST(chip_versions.memory_gib AS DOUBLE) AS value, CAST('GiB' AS TEXT) AS unit, coalesce(chip_versions.memory_gib_label, chip_versions.provenance) AS provenance 
FROM chip_versions 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) AND chip_versions.memory_gib IS NOT NULL UNION ALL SELECT CAST('chip' AS TEXT) AS kind, chip_versions.name, CAST('IntraNodeBwGBps' AS TEXT) AS "key", CAST(chip_versions.intra_node_bw_gb_s AS DOUBLE) AS value, CAST('GB/s' AS TEXT) AS unit, coalesce(chip_versions.intra_node_bw_gb_s_label, chip_versions.provenance) AS provenance 
FROM chip_versions 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) AND chip_versions.intra_node_bw_gb_s IS NOT NULL UNION ALL SELECT CAST('chip' AS TEXT) AS kind, chip_versions.name, CAST('SMCount' AS TEXT) AS "key", CAST(chip_versions.sm_count AS DOUBLE) AS value, CAST('SMs' AS TEXT) AS unit, coalesce(chip_versions.sm_count_label, chip_versions.provenance) AS provenance 
FROM chip_versions 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) AND chip_versions.sm_count IS NOT NULL UNION ALL SELECT CAST('chip' AS TEXT) AS kind, chip_versions.name, CAST('GPUsPerNode' AS TEXT) AS "key", CAST(chip_versions.gpus_per_node AS DOUBLE) AS value, CAST('GPUs' AS TEXT) AS unit, coalesce(chip_versions.gpus_per_node_label, chip_versions.provenance) AS provenance 
FROM chip_versions 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) AND chip_versions.gpus_per_node IS NOT NULL UNION ALL SELECT CAST('chip' AS TEXT) AS kind, chip_versions.name, CAST('GPUsPerRack' AS TEXT) AS "key", CAST(chip_versions.gpus_per_rack AS DOUBLE) AS value, CAST('GPUs' AS TEXT) AS unit, coalesce(chip_versions.gpus_per_rack_label, chip_versions.provenance) AS provenance 
FROM chip_versions 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) AND chip_versions.gpus_per_rack IS NOT NULL UNION ALL SELECT CAST('chip' AS TEXT) AS kind, chip_versions.name, CAST('IntraRackBwGBps' AS TEXT) AS "key", CAST(chip_versions.intra_rack_bw_gb_s AS DOUBLE) AS value, CAST('GB/s' AS TEXT) AS unit, coalesce(chip_versions.intra_rack_bw_gb_s_label, chip_versions.provenance) AS provenance 
FROM chip_versions 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) AND chip_versions.intra_rack_bw_gb_s IS NOT NULL UNION ALL SELECT CAST('fabric' AS TEXT) AS kind, fabric_versions.name, CAST('InterNodeBwGBps' AS TEXT) AS "key", CAST(fabric_versions.inter_node_bw_gb_s AS DOUBLE) AS value, CAST('GB/s' AS TEXT) AS unit, coalesce(fabric_versions.inter_node_bw_gb_s_label, fabric_versions.provenance) AS provenance 
FROM fabric_versions 
WHERE fabric_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(fabric_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) AND fabric_versions.inter_node_bw_gb_s IS NOT NULL UNION ALL SELECT CAST('storage' AS TEXT) AS kind, storage_class_versions.name, CAST('read_bandwidth_mb_s' AS TEXT) AS "key", CAST(storage_class_versions.read_bandwidth_mb_s AS DOUBLE) AS value, CAST('MB/s' AS TEXT) AS unit, CAST('datasheet' AS TEXT) AS provenance 
FROM storage_class_versions 
WHERE storage_class_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(storage_class_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) AND storage_class_versions.read_bandwidth_mb_s IS NOT NULL UNION ALL SELECT CAST('storage' AS TEXT) AS kind, storage_class_versions.name, CAST('write_bandwidth_mb_s' AS TEXT) AS "key", CAST(storage_class_versions.write_bandwidth_mb_s AS DOUBLE) AS value, CAST('MB/s' AS TEXT) AS unit, CAST('datasheet' AS TEXT) AS provenance 
FROM storage_class_versions 
WHERE storage_class_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(storage_class_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) AND storage_class_versions.write_bandwidth_mb_s IS NOT NULL UNION ALL SELECT CAST('storage' AS TEXT) AS kind, storage_class_versions.name, CAST('base_latency_us' AS TEXT) AS "key", CAST(storage_class_versions.base_latency_us AS DOUBLE) AS value, CAST('µs' AS TEXT) AS unit, CAST('datasheet' AS TEXT) AS provenance 
FROM storage_class_versions 
WHERE storage_class_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(storage_class_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) AND storage_class_versions.base_latency_us IS NOT NULL;
CREATE VIEW packages AS SELECT package_versions.name, package_versions.title, package_versions.preliminary, package_versions.valid_from AS revision 
FROM package_versions 
WHERE package_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW package_figures AS SELECT package_figure_versions.package, package_figure_versions."key", package_figure_versions.value, package_figure_versions.text_value, package_figure_versions.status, package_figure_versions.preliminary, package_figure_versions.source, package_figure_versions.cite, package_figure_versions.valid_from AS revision, package_figure_versions.unit, package_figure_versions.note 
FROM package_figure_versions 
WHERE package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW models AS SELECT model_versions.name, model_versions.repo, model_versions.source_revision, model_sizes.model_type, model_sizes.parameters, model_sizes.layers, model_sizes.hidden_size, model_sizes.num_heads, model_sizes.num_kv_heads, model_sizes.head_dim, model_sizes.vocab_size, model_versions.valid_from AS revision 
FROM model_versions JOIN model_sizes ON model_sizes.name = model_versions.name AND model_sizes.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(model_sizes.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) 
WHERE model_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(model_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW workloads AS SELECT workload_versions.name, CASE WHEN (workload_versions.replay IS NULL) THEN 'shape' ELSE 'replay' END AS form, workload_versions.prefix_tokens, workload_versions.prompt_tokens, workload_versions.output_tokens, workload_versions.valid_from AS revision 
FROM workload_versions 
WHERE workload_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(workload_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW notes AS SELECT note_versions.kind, note_versions.name, note_versions."key", note_versions.text 
FROM note_versions 
WHERE note_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(note_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW chip_fabrics AS SELECT chip_versions.name AS chip, fabric_versions.name AS fabric, chip_versions.intra_node_bw_gb_s, fabric_versions.inter_node_bw_gb_s, fabric_versions.rdma, chip_versions.intra_node_bw_gb_s / (fabric_versions.inter_node_bw_gb_s + 0.0) AS intra_to_inter_ratio 
FROM chip_versions JOIN fabric_versions ON fabric_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(fabric_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW coefficients AS SELECT coefficient_versions.id, coefficient_versions.set_name, coefficient_versions.name, coefficient_versions.scope, coefficient_versions.value, coefficient_versions.units, coefficient_versions.method, coefficient_versions.fitted, coefficient_versions.evidenced, coefficient_versions.ci95_low, coefficient_versions.ci95_high, coefficient_versions.rationale, coefficient_versions.copied_from, coefficient_versions.supersedes, (SELECT coefficient_positions.position 
FROM coefficient_positions 
WHERE coefficient_positions.id = coefficient_versions.id AND coefficient_positions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(coefficient_positions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS position, coefficient_versions.valid_from AS revision 
FROM coefficient_versions 
WHERE coefficient_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(coefficient_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW coefficient_scopes AS SELECT coefficient_versions.id AS coefficient_id, dimension."key" AS dimension, CAST(item.value AS TEXT) AS value 
FROM coefficient_versions JOIN json_each(coefficient_versions.scope) AS dimension ON 1 = 1 JOIN json_each(dimension.value) AS item ON 1 = 1 
WHERE coefficient_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(coefficient_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW coefficient_sources AS SELECT coefficient_versions.id AS coefficient_id, json_extract(item.value, '$.' || 'kind') AS kind, json_extract(item.value, '$.' || 'cite') AS cite, json_extract(item.value, '$.' || 'role') AS role 
FROM coefficient_versions JOIN json_each(coefficient_versions.sources) AS item ON 1 = 1 
WHERE coefficient_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(coefficient_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW chip_coefficients AS SELECT chip_versions.name AS chip, coefficient_versions.id, coefficient_versions.set_name, coefficient_versions.name, coefficient_versions.scope, coefficient_versions.value, coefficient_versions.units, coefficient_versions.method, coefficient_versions.fitted, coefficient_versions.evidenced, coefficient_versions.ci95_low, coefficient_versions.ci95_high, coefficient_versions.rationale, coefficient_versions.copied_from, coefficient_versions.supersedes, (SELECT coefficient_positions.position 
FROM coefficient_positions 
WHERE coefficient_positions.id = coefficient_versions.id AND coefficient_positions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(coefficient_positions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS position, coefficient_versions.valid_from AS revision 
FROM chip_versions JOIN coefficient_hardware ON coefficient_hardware.hardware = chip_versions.folded_name AND coefficient_hardware.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(coefficient_hardware.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) JOIN coefficient_versions ON coefficient_versions.id = coefficient_hardware.id AND coefficient_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(coefficient_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) UNION ALL SELECT chip_versions.name AS chip, coefficient_versions.id, coefficient_versions.set_name, coefficient_versions.name, coefficient_versions.scope, coefficient_versions.value, coefficient_versions.units, coefficient_versions.method, coefficient_versions.fitted, coefficient_versions.evidenced, coefficient_versions.ci95_low, coefficient_versions.ci95_high, coefficient_versions.rationale, coefficient_versions.copied_from, coefficient_versions.supersedes, (SELECT coefficient_positions.position 
FROM coefficient_positions 
WHERE coefficient_positions.id = coefficient_versions.id AND coefficient_positions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(coefficient_positions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS position, coefficient_versions.valid_from AS revision 
FROM chip_versions JOIN coefficient_hardware ON coefficient_hardware.hardware = '' AND coefficient_hardware.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(coefficient_hardware.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) JOIN coefficient_versions ON coefficient_versions.id = coefficient_hardware.id AND coefficient_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(coefficient_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW rooflines AS SELECT parts.part, dtypes.dtype, CASE dtypes.dtype WHEN 'bf16' THEN parts.bf16 WHEN 'fp8' THEN coalesce(parts.fp8, CASE WHEN (parts.fp8_status IS NULL) THEN parts.bf16 END) WHEN 'nvfp4' THEN coalesce(parts.nvfp4, CASE WHEN (parts.nvfp4_status IS NULL) THEN coalesce(parts.fp8, CASE WHEN (parts.fp8_status IS NULL) THEN parts.bf16 END) END) END AS peak_tflops, parts.bw_peak_tb_s, CASE dtypes.dtype WHEN 'bf16' THEN parts.bf16 WHEN 'fp8' THEN coalesce(parts.fp8, CASE WHEN (parts.fp8_status IS NULL) THEN parts.bf16 END) WHEN 'nvfp4' THEN coalesce(parts.nvfp4, CASE WHEN (parts.nvfp4_status IS NULL) THEN coalesce(parts.fp8, CASE WHEN (parts.fp8_status IS NULL) THEN parts.bf16 END) END) END / (parts.bw_peak_tb_s) AS ridge_flop_per_byte, parts.capacity_bytes / (parts.bw_peak_tb_s * CAST(1000000000.0 AS DOUBLE)) AS full_read_ms, parts.capacity_provenance 
FROM (SELECT names.name AS part, coalesce(chip_versions.bw_peak_tb_s, (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.name AND package_figure_versions."key" = 'BwPeakTBs' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log))) AS bw_peak_tb_s, CASE WHEN ((SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.name AND package_figure_versions."key" = 'MemoryGB' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) * CAST(1000000000.0 AS DOUBLE) < chip_versions.memory_gib * CAST(1073741824.0 AS DOUBLE) OR chip_versions.name IS NULL) THEN (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.name AND package_figure_versions."key" = 'MemoryGB' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) * CAST(1000000000.0 AS DOUBLE) ELSE chip_versions.memory_gib * CAST(1073741824.0 AS DOUBLE) END AS capacity_bytes, CASE WHEN ((SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.name AND package_figure_versions."key" = 'MemoryGB' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) * CAST(1000000000.0 AS DOUBLE) < chip_versions.memory_gib * CAST(1073741824.0 AS DOUBLE) OR chip_versions.name IS NULL) THEN (SELECT package_figure_versions.status 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.name AND package_figure_versions."key" = 'MemoryGB' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) ELSE coalesce(chip_versions.memory_gib_label, chip_versions.provenance) END AS capacity_provenance, coalesce(chip_versions.tflops_peak, (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.name AND package_figure_versions."key" = 'TFlopsPeak' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log))) AS bf16, (SELECT package_figure_versions.status 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.name AND package_figure_versions."key" = 'TFlopsPeak' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS bf16_status, coalesce(chip_versions.tflops_fp8, (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.name AND package_figure_versions."key" = 'TFlopsFP8' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log))) AS fp8, (SELECT package_figure_versions.status 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.name AND package_figure_versions."key" = 'TFlopsFP8' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS fp8_status, coalesce(chip_versions.tflops_nvfp4, (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.name AND package_figure_versions."key" = 'TFlopsNVFP4' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log))) AS nvfp4, (SELECT package_figure_versions.status 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.name AND package_figure_versions."key" = 'TFlopsNVFP4' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS nvfp4_status 
FROM (SELECT chip_versions.name AS name 
FROM chip_versions 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) UNION SELECT package_versions.name AS name 
FROM package_versions 
WHERE package_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS names LEFT OUTER JOIN chip_versions ON chip_versions.name = names.name AND chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS parts JOIN (SELECT CAST('bf16' AS TEXT) AS dtype, CAST(2.0 AS DOUBLE) AS weight_bytes UNION ALL SELECT CAST('fp8' AS TEXT) AS dtype, CAST(1.0 AS DOUBLE) AS weight_bytes UNION ALL SELECT CAST('nvfp4' AS TEXT) AS dtype, CAST(0.5 AS DOUBLE) AS weight_bytes) AS dtypes ON 1 = 1;
CREATE VIEW model_fits AS SELECT model_sizes.name AS model, parts.part, dtypes.dtype, (CAST(model_sizes.parameters AS DOUBLE) * dtypes.weight_bytes) / (CAST(1000000000.0 AS DOUBLE)) AS weights_gb, (CAST((CAST(model_sizes.parameters AS DOUBLE) * dtypes.weight_bytes) / (parts.capacity_bytes) AS INTEGER) + (((CAST(model_sizes.parameters AS DOUBLE) * dtypes.weight_bytes) / (parts.capacity_bytes)) > CAST((CAST(model_sizes.parameters AS DOUBLE) * dtypes.weight_bytes) / (parts.capacity_bytes) AS INTEGER))) AS chips, ((CAST(model_sizes.parameters AS DOUBLE) * dtypes.weight_bytes) / ((CAST((CAST(model_sizes.parameters AS DOUBLE) * dtypes.weight_bytes) / (parts.capacity_bytes) AS INTEGER) + (((CAST(model_sizes.parameters AS DOUBLE) * dtypes.weight_bytes) / (parts.capacity_bytes)) > CAST((CAST(model_sizes.parameters AS DOUBLE) * dtypes.weight_bytes) / (parts.capacity_bytes) AS INTEGER))))) / (parts.bw_peak_tb_s * CAST(1000000000.0 AS DOUBLE)) AS read_ms, CAST(1000.0 AS DOUBLE) / (((CAST(model_sizes.parameters AS DOUBLE) * dtypes.weight_bytes) / ((CAST((CAST(model_sizes.parameters AS DOUBLE) * dtypes.weight_bytes) / (parts.capacity_bytes) AS INTEGER) + (((CAST(model_sizes.parameters AS DOUBLE) * dtypes.weight_bytes) / (parts.capacity_bytes)) > CAST((CAST(model_sizes.parameters AS DOUBLE) * dtypes.weight_bytes) / (parts.capacity_bytes) AS INTEGER))))) / (parts.bw_peak_tb_s * CAST(1000000000.0 AS DOUBLE))) AS tokens_per_s, parts.capacity_provenance 
FROM model_sizes JOIN (SELECT names.name AS part, coalesce(chip_versions.bw_peak_tb_s, (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.name AND package_figure_versions."key" = 'BwPeakTBs' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log))) AS bw_peak_tb_s, CASE WHEN ((SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.name AND package_figure_versions."key" = 'MemoryGB' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) * CAST(1000000000.0 AS DOUBLE) < chip_versions.memory_gib * CAST(1073741824.0 AS DOUBLE) OR chip_versions.name IS NULL) THEN (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.name AND package_figure_versions."key" = 'MemoryGB' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) * CAST(1000000000.0 AS DOUBLE) ELSE chip_versions.memory_gib * CAST(1073741824.0 AS DOUBLE) END AS capacity_bytes, CASE WHEN ((SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.name AND package_figure_versions."key" = 'MemoryGB' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) * CAST(1000000000.0 AS DOUBLE) < chip_versions.memory_gib * CAST(1073741824.0 AS DOUBLE) OR chip_versions.name IS NULL) THEN (SELECT package_figure_versions.status 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.name AND package_figure_versions."key" = 'MemoryGB' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) ELSE coalesce(chip_versions.memory_gib_label, chip_versions.provenance) END AS capacity_provenance, coalesce(chip_versions.tflops_peak, (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.name AND package_figure_versions."key" = 'TFlopsPeak' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log))) AS bf16, (SELECT package_figure_versions.status 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.name AND package_figure_versions."key" = 'TFlopsPeak' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS bf16_status, coalesce(chip_versions.tflops_fp8, (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.name AND package_figure_versions."key" = 'TFlopsFP8' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log))) AS fp8, (SELECT package_figure_versions.status 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.name AND package_figure_versions."key" = 'TFlopsFP8' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS fp8_status, coalesce(chip_versions.tflops_nvfp4, (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.name AND package_figure_versions."key" = 'TFlopsNVFP4' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log))) AS nvfp4, (SELECT package_figure_versions.status 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.name AND package_figure_versions."key" = 'TFlopsNVFP4' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS nvfp4_status 
FROM (SELECT chip_versions.name AS name 
FROM chip_versions 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) UNION SELECT package_versions.name AS name 
FROM package_versions 
WHERE package_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS names LEFT OUTER JOIN chip_versions ON chip_versions.name = names.name AND chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS parts ON 1 = 1 JOIN (SELECT CAST('bf16' AS TEXT) AS dtype, CAST(2.0 AS DOUBLE) AS weight_bytes UNION ALL SELECT CAST('fp8' AS TEXT) AS dtype, CAST(1.0 AS DOUBLE) AS weight_bytes UNION ALL SELECT CAST('nvfp4' AS TEXT) AS dtype, CAST(0.5 AS DOUBLE) AS weight_bytes) AS dtypes ON 1 = 1 
WHERE model_sizes.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(model_sizes.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW revisions AS SELECT revision_log.revision, revision_log.changed_at, revision_log.authored_at, revision_log.recorded_at, revision_log.author, revision_log.message, revision_log.git_commit, revision_log.git_dirty, revision_log.digest 
FROM revision_log 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log);
CREATE VIEW tags AS SELECT tag_log.name, tag_log.revision, tag_log.recorded_at, tag_log.author 
FROM tag_log 
WHERE tag_log.revision <= (SELECT max(revision) FROM revision_log);
CREATE VIEW files AS SELECT file_versions.path, file_versions.sha256, file_versions.valid_from AS revision 
FROM file_versions 
WHERE file_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(file_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW rejections AS SELECT git_rejections.revision, git_rejections.git_commit, git_rejections.path, git_rejections.problems 
FROM git_rejections 
WHERE git_rejections.revision <= (SELECT max(revision) FROM revision_log);
CREATE VIEW chip_history AS SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CASE WHEN (older.row_id IS NULL) THEN CAST('added' AS TEXT) ELSE CAST('changed' AS TEXT) END AS change, newer.name, newer.provenance, newer.tflops_peak, newer.tflops_fp8, newer.tflops_nvfp4, newer.bw_peak_tb_s, newer.memory_gib, newer.intra_node_bw_gb_s, newer.sm_count, newer.compute_capability, newer.gpus_per_node, newer.gpus_per_rack, newer.intra_rack_bw_gb_s, nullif(substr(CASE WHEN (substr(newer.compute_capability_label, 1, 9) = 'measured:') THEN ',ComputeCapability' ELSE '' END || CASE WHEN (substr(newer.gpus_per_node_label, 1, 9) = 'measured:') THEN ',GPUsPerNode' ELSE '' END || CASE WHEN (substr(newer.gpus_per_rack_label, 1, 9) = 'measured:') THEN ',GPUsPerRack' ELSE '' END || CASE WHEN (substr(newer.memory_gib_label, 1, 9) = 'measured:') THEN ',MemoryGiB' ELSE '' END || CASE WHEN (substr(newer.sm_count_label, 1, 9) = 'measured:') THEN ',SMCount' ELSE '' END, 2), '') AS measured_keys 
FROM chip_versions AS newer JOIN revision_log ON revision_log.revision = newer.valid_from LEFT OUTER JOIN chip_versions AS older ON newer.name = older.name AND newer.valid_from = older.valid_to 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) UNION ALL SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CAST('removed' AS TEXT) AS change, older.name, newer.provenance, newer.tflops_peak, newer.tflops_fp8, newer.tflops_nvfp4, newer.bw_peak_tb_s, newer.memory_gib, newer.intra_node_bw_gb_s, newer.sm_count, newer.compute_capability, newer.gpus_per_node, newer.gpus_per_rack, newer.intra_rack_bw_gb_s, nullif(substr(CASE WHEN (substr(newer.compute_capability_label, 1, 9) = 'measured:') THEN ',ComputeCapability' ELSE '' END || CASE WHEN (substr(newer.gpus_per_node_label, 1, 9) = 'measured:') THEN ',GPUsPerNode' ELSE '' END || CASE WHEN (substr(newer.gpus_per_rack_label, 1, 9) = 'measured:') THEN ',GPUsPerRack' ELSE '' END || CASE WHEN (substr(newer.memory_gib_label, 1, 9) = 'measured:') THEN ',MemoryGiB' ELSE '' END || CASE WHEN (substr(newer.sm_count_label, 1, 9) = 'measured:') THEN ',SMCount' ELSE '' END, 2), '') AS measured_keys 
FROM chip_versions AS older JOIN revision_log ON revision_log.revision = older.valid_to LEFT OUTER JOIN chip_versions AS newer ON newer.name = older.name AND newer.valid_from = older.valid_to 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) AND newer.row_id IS NULL ORDER BY 1;
CREATE VIEW fabric_history AS SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CASE WHEN (older.row_id IS NULL) THEN CAST('added' AS TEXT) ELSE CAST('changed' AS TEXT) END AS change, newer.name, newer.provenance, newer.inter_node_bw_gb_s, newer.rdma 
FROM fabric_versions AS newer JOIN revision_log ON revision_log.revision = newer.valid_from LEFT OUTER JOIN fabric_versions AS older ON newer.name = older.name AND newer.valid_from = older.valid_to 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) UNION ALL SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CAST('removed' AS TEXT) AS change, older.name, newer.provenance, newer.inter_node_bw_gb_s, newer.rdma 
FROM fabric_versions AS older JOIN revision_log ON revision_log.revision = older.valid_to LEFT OUTER JOIN fabric_versions AS newer ON newer.name = older.name AND newer.valid_from = older.valid_to 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) AND newer.row_id IS NULL ORDER BY 1;
CREATE VIEW storage_class_history AS SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CASE WHEN (older.row_id IS NULL) THEN CAST('added' AS TEXT) ELSE CAST('changed' AS TEXT) END AS change, newer.name, newer.read_bandwidth_mb_s, newer.write_bandwidth_mb_s, newer.base_latency_us 
FROM storage_class_versions AS newer JOIN revision_log ON revision_log.revision = newer.valid_from LEFT OUTER JOIN storage_class_versions AS older ON newer.name = older.name AND newer.valid_from = older.valid_to 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) UNION ALL SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CAST('removed' AS TEXT) AS change, older.name, newer.read_bandwidth_mb_s, newer.write_bandwidth_mb_s, newer.base_latency_us 
FROM storage_class_versions AS older JOIN revision_log ON revision_log.revision = older.valid_to LEFT OUTER JOIN storage_class_versions AS newer ON newer.name = older.name AND newer.valid_from = older.valid_to 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) AND newer.row_id IS NULL ORDER BY 1;
CREATE VIEW coefficient_history AS SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CASE WHEN (older.row_id IS NULL) THEN CAST('added' AS TEXT) ELSE CAST('changed' AS TEXT) END AS change, newer.set_name, newer.name, newer.scope, newer.value, older.value AS previous_value, newer.units, older.units AS previous_units, newer.method, older.method AS previous_method, newer.fitted, newer.ci95_low, newer.ci95_high, newer.rationale, newer.sources, newer.id, older.scope AS previous_scope 
FROM coefficient_versions AS newer JOIN revision_log ON revision_log.revision = newer.valid_from LEFT OUTER JOIN coefficient_moves ON coefficient_moves.move = 'rescoped' AND coefficient_moves.valid_from = revision_log.revision AND coefficient_moves.id = newer.id LEFT OUTER JOIN coefficient_versions AS older ON older.id = coalesce(coefficient_moves.previous_id, newer.id) AND older.valid_to + 0 = newer.valid_from 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) UNION ALL SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CAST('removed' AS TEXT) AS change, older.set_name, older.name, older.scope, newer.value, older.value AS previous_value, newer.units, older.units AS previous_units, newer.method, older.method AS previous_method, newer.fitted, newer.ci95_low, newer.ci95_high, newer.rationale, newer.sources, older.id, older.scope AS previous_scope 
FROM coefficient_versions AS older JOIN revision_log ON revision_log.revision = older.valid_to LEFT OUTER JOIN coefficient_moves ON coefficient_moves.move = 'rescoped' AND coefficient_moves.valid_from = revision_log.revision AND coefficient_moves.previous_id = older.id LEFT OUTER JOIN coefficient_versions AS newer ON newer.id = older.id AND newer.valid_from = older.valid_to 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) AND newer.row_id IS NULL AND coefficient_moves.row_id IS NULL UNION ALL SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CAST('reordered' AS TEXT) AS change, newer.set_name, newer.name, newer.scope, newer.value, newer.value AS previous_value, newer.units, newer.units AS previous_units, newer.method, newer.method AS previous_method, newer.fitted, newer.ci95_low, newer.ci95_high, newer.rationale, newer.sources, newer.id, newer.scope AS previous_scope 
FROM coefficient_moves JOIN revision_log ON revision_log.revision = coefficient_moves.valid_from JOIN coefficient_versions AS newer ON newer.id = coefficient_moves.id AND newer.valid_from <= coefficient_moves.valid_from AND coalesce(newer.valid_to, 2147483647) > coefficient_moves.valid_from 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) AND coefficient_moves.move = 'reordered' ORDER BY 1;
COMMIT;

PRAGMA journal_mode = WAL;
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0015');
CREATE TABLE blobs (
	sha256 TEXT NOT NULL, 
	compressed BLOB NOT NULL, 
	PRIMARY KEY (sha256)
);
INSERT INTO "blobs" VALUES('639be83176c1e717b423aa70c2d24cf851ae0c640ac31fae6a309b41316acb54',X'785E7D90CF6AC3300CC6EF790AD1CB2E694860A56D6E658FB06309C18D95C5D4FF90E58E51FAEE534AB6B10EE693FCE9B3F4FD7C365EB7F012701CCD60D0F32B72E195C3169CF1580C3F9DD416006B984EAED7488A71BECFE7A26C167F5DED16217B236ED0C6A14F26788B292D2D873C05D9E850A54CA8177934CC283253C6451ACC7ED3C2B1AEB6A58CDE6FBA454F4388B2ED3A29D2EF8AA43C4E4D5D9710ACEE6E5FA6906940C970BC9EEF84319FAC19144B9A52464B78581D8031F15302C218884B6075B208CDAA040A561C918C53F471EBEEE08931F6E18234A1D20FEC4D55E37AFB1B3FA73E22F5F3B307789552767FD8476513FE0FD949C628F57309BB6F56BA53A939F001DEB2FC75557C025D278DF1');
INSERT INTO "blobs" VALUES('c733232c5cbddaf8f1678d8b8ba1617e7210aa7aa38a443ebdfa6bbab79f9e1b',X'785E3D8FC16AC3301044EFFA8A811E7209C6691A6AEB1637D8F49062687A36425E6293782524396EBEAAA7FE40FB6395DBD0CBB2CCBC5D66EEB08536C3401C9698BA5E77307CBE2274047A573AC4698D0B3811599F88E6064BEC883DC1923AF9257AC6D7A787E216ACBE3F2E8491FB10F9DA990BB1624D1271698D6BBC252D0EE5D9585FC76B893CCB93CD4D29EB4C62953FE6A29866F750788975928A3D0DC65DABBE90C852F1CCC1A917D3523155858DC8C3261555FD163FBA598ED07FD4C60F12A533C36FA9BF100B8F1013F211C7B16F2911AFFB2733CEB556EB7BF103DB615D15');
INSERT INTO "blobs" VALUES('f6be575c30aec8a021737c8e74f9d7cf05c89c2c9f4e0bf8ed0d4cff0fc32524',X'785E3D8FC16AC3301044EFFA8A811E7A09C6491A6AEB1637D8F49062687A36425E6293782524396EBEAAA7FE40FB6395DBD0CBB2CCBC5D66EEB08536C3401C1698BA5E77307CBE2274047A573AC4698D0B3811599F88E6064BEC883DC1923AF9057AC6D7A787E216ACBE3F2E8491FB10F9DA990BB1624D1271698D6BBC252D0EE5D9585FC76B893CCB93CD4D29EB4C62993FE6A29866F750788955928A3D0DC65DABBE90C852F1CCC1A917D3523155858DC8C3261555FD163FBA598ED07FD4C60F12A533C36FA9BF10F71E2126E4238E63DF52225EF74F669C6B2DD72BF103DAF15D14');
INSERT INTO "blobs" VALUES('34f00a6d0cdc5d2437192bc9e28fe99e715d3d45bfb607fa9f406b4e55de345d',X'785E0DCAD10D80300805C0FF4EC1040ED01D1C82C8AB21464A809AB8BDDEF75D6AD26907E70ADCB06AF53A3A25E2513B9B208F502F9DF63716D0721A3388A990B5B50F1600172F');
INSERT INTO "blobs" VALUES('07d190fa89bb8bcc138ed002b6a5b0a34d6c6e92ae501d2346e2d40a9b424ede',X'785E75CCC10EC2200C06E0FB9EE58F194C667C9A8540758B5016281A7D7AC193073DB4FD9B7C6D4C9E02569BFDC36602F1756382ECD878AFB248BA1117A42A5F9B4BEC6ACEC4EE09918B2CB1B48BD4E710828D16AB1A47DC438850D066FE544B134E0733296D86CA657B91FF0975EB1DCECDFD7F77843E37D5D11B500B3CB4');
INSERT INTO "blobs" VALUES('6911638ab6a9918e07749c86be2ca43cb1bc876a61af70f7e9411c2ee808d7f7',X'785E0B28CA2F4BCD4BCC4B4EB552003252F28BE28B0B5293B93CF34A528BFCF253529DCADD9D0A8AAD144C0DB8825C7C1DAD144A8A4A53B90034C912CC');
INSERT INTO "blobs" VALUES('17e46f0a4b3e533e6419d54a2725a487bd06a363dc29498a041e4a560306ac82',X'785ECB2BCB4DB552A82E4A4D4C894F4ACC4B29CF4C29C988CF4D8A2FB65230D7334835D651282FCA2C49C59034353030D051484A2C4E8DCF492C49CD4BAE8C2F050A5B18D4720100017F1D33');
INSERT INTO "blobs" VALUES('5fb3304166282512f61c935cd1d364804f1db56943743937a8c83ea06c02ef29',X'785E0DCAD10D80300805C07FA6600207E80E0E41E03521D696B4D4C4EDF5BEEFF26E854FC8DA13377A52BE81C23A5A83A63F20C3D2E9913EFA3FC5C03BB88EC9C28995077D628E185B');
INSERT INTO "blobs" VALUES('4ca7e7fda62f0fdb528a6fcde44f35b16ce20a646694d9ee3dd02b89041581f7',X'785E8D91C18AC3300C44EFFB2DC258B62C295F53DC46BB0DCD3AC54928FDFBBA97DE8A73110886A719CD35D7F191ABC172B79AB76929306ECFBB41CDE5B64259465BE1FCDCDADCA67F3BED2BDCAC169B7FAEE83DE4793E551BF78BC1F917191410426248CE439DCADF7715FA400764E48743348E7A04C729C5372F74748103D21B28BDC39E34098338EE25C181A2A766D5690FCA2212DAC2E2B09748D0AB3235CBEAA81B4B29266A05A19778209C4421D4D61485E1F3DD17E843A19F');
INSERT INTO "blobs" VALUES('64a1e12e6d207b14c1a5eee49d3e342df51e89911e3175ced7051868b507ad6c',X'785E3DCCCB0AC2301484E1572959BBD0A486EACB8453CF4083B9487B5A88E2BB9B42CD763EE6FFA89819C1497941DD3B15024552A74EA535BAC93323B94005F352D5E80AC7B8F8F77EE8CF375B479F0473047B12FCE9D21B638F12892089CFC94D206EAD9D9E286EA3B0A2D15065CB0F1A5B490FFA6ABF3F423E3829');
INSERT INTO "blobs" VALUES('f65119102111d11b6fcef72beb3da96ae1bb83525434a9e3ca58ce994b7e5863',X'785ECB4BCC4DB552C8C949CC4DE42ACE2F2D4A06F2AA0B8AF2CB3253528BAC14324AD3D333F3D2D312935375148A520BF2AD1412F59340CCB2CCE2CCFC3C20974850CB050028E726C2');
INSERT INTO "blobs" VALUES('37c821ce729ad2b88f5a448d09ee752c3c64499f9397eff89035e51e7db69855',X'785E3DCCCB0AC2301484E1572959BBD0A686EACB84A319C8C15C4A7B5A88E2BB9B42CD76BEE1FFA8981D82953241DD3B3579D6EAD4A9B446EBD939241BA8605E2AEABEC2312EFCDEFFC3F966EAC84930473826C19F2E83D6E628910892704ED6835C6BEDF442B11B85158DC62A5B7ED2A395FAB1BF9AEF0FE3DF3796');
INSERT INTO "blobs" VALUES('dd47d804b43e768f2e0113c94d6926e11edf4b9b806c6110148c0603cb3728aa',X'785ECB4BCC4DB55228CD2BCEAC4A4DE12ACE2F2D4A06F2AB0B8AF2CB3253528BAC14324AD3D333F3D2D312935375148A520BF2AD1412F59340CCB2CCE2CCFC3C2B852422412D1700949F27E5');
INSERT INTO "blobs" VALUES('c343d53bb993e9ea85adae046885e8cd366ce92ad149a2dcce0f70c3e2e6137e',X'785E5D8EC16AC3301044EFFE8A25E724724F017D40E925107020BD8545DAC64B64C9685736C1F8DFAB26E4D2EBF0E6CD9C590359F8FA685BE8BE8FCD2953E08123E687851F0C424D974A7624B60118F156E1E5CED15BF0A8283D916EC1B1D67CD3AB8E628D99E7791F27F68C7B9706437157C4FCE13B4751299BBECE99CDDA7CF2ADE497FA9466CA972A9F30942A3BB4ED1644518B589828FA94AF3292ABE1F38F7D9E596BF34843CA8F4ED1DD2BBABC3B257A16179290FFDFF9059D3353EB');
INSERT INTO "blobs" VALUES('4a02ad0890090cff03fa98c4903fdc78b4c29aaae3e581fe1b025345a55d2497',X'785ECBCECC4BB1520828CA4C4EF5C92C2EE14A2E2D2A4ACD4BAEB452080D76E14A492C49B55230323032D33530E62ACE2F2D4A06F27D135352154A0BB80A528BE29333320BE2338012560AD51986060640D5B55C00BD1D1B6A');
INSERT INTO "blobs" VALUES('cc7ff8736f85442bf0517c9b7cfdadd749c19d4019e8a0fe9955c41aa529bd3c',X'785E2B284A4DCBAC882FC9CF4ECD2BB65230E02A28CACF2D28B152A8860919999AE9284038F1C52529A965560A86060670A1DCCC3CA01A0437B1C24AC1C2C0A0962BBFB4A4A0941A060100FF6236E3');
INSERT INTO "blobs" VALUES('a31a84fc50ca62bf5975a866100159039fa802bde5dd8ad89574f0fdd7c7296b',X'785E4D8F414EC4300C45F73E850FD04A3308219435376089506512CF34AA136792940155B93BE980D0AC2CFF6FBF6F2F3E3A83AF962365AF1029B0413B5385A08EC5A0080502AB7C3A79EB39D662F04DE8E31D389E7DECD3DB72637C8A840657CD8B28F57E2B33A53F58032B6BA99CBB3C537657CADD998F87C380B1E774E671C0735ACB94384FBB64F0B9C1388EF04B7FE124FA1D7AFEFD8D49558A01C411B7ACB2CB2A6AA9B2BB0727CA24B27FB3D564F0A12BE966B8BDB401FF5F09F435C5354C852F7DF5E9B135F801E32061DB');
INSERT INTO "blobs" VALUES('f085535fda83b309045afbd1d290648d26abdf432451f5481c7043bc166d7209',X'785E7D90CF6AC3300CC6EF790AD1CB2E694860A56D6E658FB06309C18D95C5D4FF90EC8E51FAEE534AB6B10EE693FCE9B3F4FD7C365EB7F012701CCD60D0A7574C85570E5B70C66331FC74B82D00D6309D5CAF9154C2F93E9F8BB259FC75B5DB2C4AF646ECA08D43CF26788BCC4BCB619A82AC74A83813EA451E4D4A2872A28C8B3498FDA685635D6D4B99BDDF748BCE4388B2EE3A29D2EF8AA43C4E4D5D9710ACEE6E5FA6906940C970BC9EEF88319FAC19549234A58C96F4B03A40424E4F0C8431502A21A9934568562550B0E288649CA28F5B7727E784B10F17A409957E806FAA1AD7DBDFF899FB88D4CFCF1EE01573767FD8476519FF87EC246394FAB984DD372BDDA9D41CF8006F59FEBA2A3E01C7DC8E26');
INSERT INTO "blobs" VALUES('7a44132092f01626ce854e9f2fd6e938602480fef4dd70eaf796c3c8a6cf20cb',X'785E3D8FC14EC3301044EFFE8A913870A9A2961091F8D6801271288A44394796B36AA2366BCB761AFA559CF801F8311CA8B8AC56336F573337D8429B71240E2BCCFDA07B183E5D107A02BD2B1DE2B4C6051C89AC4F447B85259E883DC1923AFA1506C6D7A787E20EACBE3FCE84898710F9C69933B1624D1271E98C6BBD252DF6D5C958DFC46B89222F92ECAA544D2EB1291E0A51CE8BBB2FBD449AA499D8D168DCA51E4A897C2D9E3938F5623A2AE7BAB491B9CFD6A26EDEE24BB7C811FACFDAFA51A27266FC6DF597E2D623C4887CC0611A3A4AC4EBEED14C4BAF4D7A277E002D235D4D');
INSERT INTO "blobs" VALUES('422163e7bfb79c1be01c593003e85c6a8095fb5b47aa09e287767ff0e5bd460c',X'785E8554DB6E8330147BEFB71C21723924F99A0AB56CADC6A5A2B069FBFA392D85484D82C42548C6D8263EDD706E5ABAD4E3F9A71E1B6AFACF6BDFD074A36B7F9BA7E3347C35FD9D86790A9E4E437F9AC7B1E94FBF344D1FD3B1BBE38DC1DF0F6D5B77355D4459D277DB76244872F538B152640A5642F261EEEFD7BFE61C054A5C3DB0022E4DA7493AA0AA1D324BCA00667254A2225664B33C4A9265B2458EA7D224B42357C4258952EA25096D16E9EF642B4A12F35379964C9311D09E21B258AA87F4BC2A7F9887FA0C1972908E49883D3A84C18C678E47566ABB64615CDAE50A93848FC65CAE08642F4DD2E50A43184E244C6EA2E053B8B4C9158834D8F0AE49BF314A6B508028A10C3A82CFEA820536FF1BE106C3AAF4B0449536207E85F4C0D856DB50100968A24A8138F8D5C045BAB4817C2225E5891087052C92990C4BA2C44B7A8C2CE889E2457D860EC2D5537B96CC123BCAEBAA081B88133F32EC89407FABBC4924216DAA9B326C092646CA635012E6B4C7A029981859A2E7C448790C6BE22746DC63D8113F31763DBE068604F01F9673B719');
INSERT INTO "blobs" VALUES('204c7db0c2c96a2903c1b4a870946ebdbb5f51fa4e53109b2c786bd2b09ccba7',X'785E0B28CA2F4BCD4BCC4B4EB552003252F28BE28B0B5293B93CF34A528BFCF253529DCADD9D0A8AAD144C0DF40CB8825C7C1DAD144A8A4A53B90058B1132A');
INSERT INTO "blobs" VALUES('7451b007094fafad44dcf10ab725872ab49d72af95cb2616cd5e577a494cabca',X'785E458F4D6AC3400C85F73E85C8A69B697016A1C4BBD22374694C19CFC858647E8C46D35242EE1E394CA956D2A787DED395921FE023E3B290234CF289D2251B71805CB974EE7F53860EE015D6397E79642BB8CF7B7DDB5055DF1F2F0DD444AA064F1153A19C0296D2561165CDEA18D196CAE81B5E4804150B576CC8D1E53CC0D81FDFCC7EFA3C355E5CDED4EDB65AF63F96B51DD753DF1BC8C14FF73F918677A819C6DBF5F9E156E740CE8AA6317A5AC3C3E11D048BBC1460DC328B01B17340381D0C700EAAD898A2E5DFFBD43D00762F5AD7');
INSERT INTO "blobs" VALUES('21fbaffc0cfee73e7b20ff6d53623a095751561b08ffae374ea3df02a638c9a4',X'785E458F4D6AC3400C85F73E85C8269B697116A6C4BBD22364694C18CFC858647E8C46D35242EE5EA54CA956D2A7C7D3D38D921FE123E3BA92234C7241E9928D3842AE5C3AF7BF296307F002DB12AF1ED90A3EE7677DDA5055DFBFBE0D8DD4442A074F1153A19C0296D2561165CB7A32A22D95D137BC92082A16AED890A3F330C2A4B646BDCFC3DC787179D773F7CDB2FFB2ACEDB49DFADE400E7E7EFC8934BD43CD30DD6FBF2FEE7509E4AC681AA3D69A1E0EEF2058E4588071CF2C06C42E01E17430C039A862678A96BF1F73F703BADF5B0A');
INSERT INTO "blobs" VALUES('3bdd87e9f708816858b561a06b2f3798f65c7cbc9081cdf611bc3f51ae6566d2',X'785EED9CCD6EE33610C7EF798A4180455AC0EBEA5BB281008B2ED04B0F05DADE160B81964616615A5449CA46D0EDBDE73E629FA42359926305C926DB34DEDD5287242635E470E6FFE3872067C3AB7C096F251605CF3856E617341715DBE212045B5D64C70ABDBC00780D1AD58E57EB748F7C5D9A74A8CE6EDAEAF6DA31D190B5338F83B02F6A2A4EE690F32D569ACB4AA0D67DD5164D29C9838C09BE52CC60DE5714DCD0872518D5605FA43359E3D00D40C954BE678AFA7A57BA8EF37EB84B362A433DDCF71A36DD10B7C874A3304F33A6716C23E306C73AF2CE2C5553E937AB3842D70D0BCF739238C9C324723D3FF23D3F412F580458386CE1270C7D16B3242962F4A2D8C9732AF642BA2F1EDB575250FBB5E25BA66EFA521A25C580B515573F74A3843D3725981241D20F35C4180CAAAD9EC1BEE4590972874AB01AB89981AC20F0A07575D6FE218BD678DB16D36F8D503365F47CF4E2ED18DC434FBF5F9652E4A96CCCE5122EB7324771F9C7FCEA98409EB32EF83FDDEAA7B344469E740650A2C8819AE87B6F13069C1C685435F44C45A962D51A8FC9200D2C41E16F0D6AA3470785DC2FC13D6696A4B5842838B5E255DD98D4C80D89E8D4D20BA389ADE704C9A93579FA04F3B1A4B7CE4A5E7FC45DEFD4A242B3976A935614AC8F58BAA7960AB34629D2622A55AA29951A53C16E504D9A7126CD381717B701CD2855F8109F8937746CF9B47C7697E5F3E5F8DC32B36D8405D4026A01FD2C01556CBD26B93F0068B018626401B580769705F4E50015BCDA3CB87E3A834C2D9E16CFEEB278BE1C9E2C337CD7492DAD99D647227A4093B967F9B47C5A3ECFC4E74AC86C3361D273E7C3C07A261B9DD6A80EEDF73516498BA445F2C4F2999014ACA9B2322D84946ABA5C1299F6B469D9B46C9E894D5E917C0AA486329CA04947CDC43EAAB56C5A36CFC4661FE40996B11F0F76A79BD9FEF6BECE6269B1B4589E583E13967B46D1D706EBE95E96164C7F08AD5D302D99DD65C97C3932578DD28466D91272CCEC014D37B0685A342D9A674273CF76D80F77FA70D6993C9B3D098A25D21269893CB17C26221F7EF2139D65B504C06ACDABB67827C4D6226B91058BECE3F6B70B4BAC25D6127B62717662EFDFF6BAE1E0EBCB6C7B2DA816540BEAB19909A8A69626DD62CE5995A25252DD59601D2F59F4652FBAC27E5184FE54C0879ABCE2598BCF77A397F0F79F7F81FBA163B1F5881860660421E73954D2503270FE207EA31FFF09867705512F9CFBD490F893F9DBAAE150F675AAC1141F991E3CCFB77AF87FE9E1FED92188ED52F1F58B21934260FB75003CBCDB983221521A41935141ED466942DBB94DDA6668A290C9BF90E85FE03074BB2EEEBC903C04E6DFAA23E38B908AC21984CF2418BD47ACDF04198B312E7216798553E4ABD04B585464390641E1872B37CAD073581444D122C817887E9E3BDE2A5938811B266EF178C5FC4A5910D43DA9817002528554B042DADE41003FF2EFDBF4B8944EB9D76DD2282607EBEB635EC6D85CB79181363FFA3A193DE8B69FD72EE4E6A6C6EB55E146B04155A1B85644FD1C7E46CDF386093D88A28BC0D59506DA84EEBAE8B44B0438AF66B070484FE4424691E202C17D755BB06397BD70F77492413A5FBCBBBCD5E1E5FB193C78F8B8EFC8B0BA31D36DF4DD6DBBEBC47E1CB88917DC9173A744DE7DC9A5F5F6F1C20E1CDF7726AF2775CE74026FA653DF334BDB0FC3C071663456A7BBBE5C99B7516F3576903B3953C10721D7DFB493D071AAFC9666C935E5AB3A4C50ED1C04ACCABB4F35B2CDEC9488D183C793F1E9441CE3F944323E4F22DA703E9185830ACFC5C2A1F781852F9784B5428A3A41D0858EC4DFCDFD9F3AD30F7A1E5D78B2AE9FACE7B1ABCF42D7FF00C2294F87');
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
	CONSTRAINT ck_chip_versions_tflops_peak_label CHECK (tflops_peak_label = 'datasheet' OR tflops_peak_label = 'published' OR tflops_peak_label = 'derived'), 
	CONSTRAINT ck_chip_versions_tflops_fp8_label CHECK (tflops_fp8_label = 'datasheet' OR tflops_fp8_label = 'published' OR tflops_fp8_label = 'derived'), 
	CONSTRAINT ck_chip_versions_tflops_nvfp4_label CHECK (tflops_nvfp4_label = 'datasheet' OR tflops_nvfp4_label = 'published' OR tflops_nvfp4_label = 'derived'), 
	CONSTRAINT ck_chip_versions_bw_peak_tb_s_label CHECK (bw_peak_tb_s_label = 'datasheet' OR bw_peak_tb_s_label = 'published' OR bw_peak_tb_s_label = 'derived'), 
	CONSTRAINT ck_chip_versions_intra_node_bw_gb_s_label CHECK (intra_node_bw_gb_s_label = 'datasheet' OR intra_node_bw_gb_s_label = 'published' OR intra_node_bw_gb_s_label = 'derived'), 
	CONSTRAINT ck_chip_versions_intra_rack_bw_gb_s_label CHECK (intra_rack_bw_gb_s_label = 'datasheet' OR intra_rack_bw_gb_s_label = 'published' OR intra_rack_bw_gb_s_label = 'derived'), 
	CONSTRAINT ck_chip_versions_memory_gib_label CHECK (memory_gib_label = 'datasheet' OR memory_gib_label = 'published' OR memory_gib_label = 'derived' OR substr(memory_gib_label, 1, 9) = 'measured:'), 
	CONSTRAINT ck_chip_versions_sm_count_label CHECK (sm_count_label = 'datasheet' OR sm_count_label = 'published' OR sm_count_label = 'derived' OR substr(sm_count_label, 1, 9) = 'measured:'), 
	CONSTRAINT ck_chip_versions_gpus_per_node_label CHECK (gpus_per_node_label = 'datasheet' OR gpus_per_node_label = 'published' OR gpus_per_node_label = 'derived' OR substr(gpus_per_node_label, 1, 9) = 'measured:'), 
	CONSTRAINT ck_chip_versions_gpus_per_rack_label CHECK (gpus_per_rack_label = 'datasheet' OR gpus_per_rack_label = 'published' OR gpus_per_rack_label = 'derived' OR substr(gpus_per_rack_label, 1, 9) = 'measured:'), 
	CONSTRAINT ck_chip_versions_compute_capability_label CHECK (compute_capability_label = 'datasheet' OR compute_capability_label = 'published' OR compute_capability_label = 'derived' OR substr(compute_capability_label, 1, 9) = 'measured:')
);
INSERT INTO "chip_versions" VALUES(1,1,3,'hardware/h100','h100','h100','vendor_spec',989.5,1979.0,NULL,3.0,80.0,450.0,132,NULL,8,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "chip_versions" VALUES(2,1,3,'hardware/old','old','old','vendor_spec',989.5,1979.0,NULL,2.0,80.0,450.0,132,NULL,8,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "chip_versions" VALUES(3,3,NULL,'hardware/h100','h100','h100','vendor_spec',989.5,1979.0,NULL,3.35,80.0,450.0,132,NULL,8,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE clean_document_cache (
	digest TEXT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "clean_document_cache" VALUES('0e420d8f6087ea1a901003eb4f9a8fce');
INSERT INTO "clean_document_cache" VALUES('31e9b0c8654a2848a0170b0ee63e69a2');
INSERT INTO "clean_document_cache" VALUES('37aed008349c672ce0eb12ef29f22e7d');
INSERT INTO "clean_document_cache" VALUES('39f87adb54978aafce1b938767d2e4e4');
INSERT INTO "clean_document_cache" VALUES('3ab8e23aebfd57249cae7d6e2fb2e2bd');
INSERT INTO "clean_document_cache" VALUES('3c52f9ed008947e1ecb3a39f8a2734a7');
INSERT INTO "clean_document_cache" VALUES('41a90ee74951f8dc2071bb1f1262bd69');
INSERT INTO "clean_document_cache" VALUES('605322752d30c18d29437910c47ffa59');
INSERT INTO "clean_document_cache" VALUES('70309687c3dd3ae9be70ec68c8ddd163');
INSERT INTO "clean_document_cache" VALUES('9f4d45bf473dd7d7ee6df45c1a99c8db');
INSERT INTO "clean_document_cache" VALUES('b6d1f0e688c94e30d05e5c0c34362b81');
INSERT INTO "clean_document_cache" VALUES('e861b2dfe98a746890aae0dfaf00cc74');
INSERT INTO "clean_document_cache" VALUES('f4247ed077cbdea1548855c33c72b2bd');
INSERT INTO "clean_document_cache" VALUES('656b77be978867c3209fcaa2bc18b02d');
INSERT INTO "clean_document_cache" VALUES('31a85d1d8aa53e9a60325db9183fedef');
INSERT INTO "clean_document_cache" VALUES('ac2e579ae1393be7454da9ebee8d3986');
INSERT INTO "clean_document_cache" VALUES('ec3ffead432e4d828d7d1951cac6d49a');
INSERT INTO "clean_document_cache" VALUES('adc000a5530d503dccee782257715b84');
INSERT INTO "clean_document_cache" VALUES('ab7ee67aeab463c027203ca53508fdc3');
INSERT INTO "clean_document_cache" VALUES('aa752a3bebfdefc760034ef0b3df148f');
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
INSERT INTO "coefficient_hardware" VALUES(6,7,NULL,'coefficients/lab','a51146e173bab30228c24208','h100');
INSERT INTO "coefficient_hardware" VALUES(7,7,NULL,'coefficients/lab','a51146bf0d312fc894632771','h100');
INSERT INTO "coefficient_hardware" VALUES(8,7,NULL,'coefficients/lab','a5114687fd2c61bde13cd00e','h100');
INSERT INTO "coefficient_hardware" VALUES(9,7,NULL,'coefficients/lab','a51146376e283f6fa36235f6','h100');
INSERT INTO "coefficient_hardware" VALUES(10,7,NULL,'coefficients/lab','a51146d5a4c28a17090286b5','h100');
INSERT INTO "coefficient_hardware" VALUES(11,7,NULL,'coefficients/lab','a51146eb44a3f8e7ba2ce383','h100');
INSERT INTO "coefficient_hardware" VALUES(12,7,NULL,'coefficients/lab','a51146a8c7cd1476150209f1','h100');
INSERT INTO "coefficient_hardware" VALUES(13,7,NULL,'coefficients/lab','a51146e3167072f8c4bd2757','h100');
INSERT INTO "coefficient_hardware" VALUES(14,7,NULL,'coefficients/lab','a511467db453eced079b6c69','h100');
INSERT INTO "coefficient_hardware" VALUES(15,7,NULL,'coefficients/lab','a511460bc4a0f03c9f029ed1','h100');
INSERT INTO "coefficient_hardware" VALUES(16,7,NULL,'coefficients/lab','a51146db7bf74a00f1dcb456','h100');
INSERT INTO "coefficient_hardware" VALUES(17,7,NULL,'coefficients/lab','a51146585f6fd8eb1fc77567','h100');
INSERT INTO "coefficient_hardware" VALUES(18,7,NULL,'coefficients/lab','a5114632ff8911e10454a5b6','h100');
INSERT INTO "coefficient_hardware" VALUES(19,7,NULL,'coefficients/lab','a51146fcf650bda2a3712d0e','h100');
INSERT INTO "coefficient_hardware" VALUES(20,7,NULL,'coefficients/lab','a51146ef1db22f3ed002d6a2','h100');
INSERT INTO "coefficient_hardware" VALUES(21,7,NULL,'coefficients/lab','a51146855559786f9056a390','h100');
INSERT INTO "coefficient_hardware" VALUES(22,7,NULL,'coefficients/lab','a51146cd36d96b983e25bf54','h100');
INSERT INTO "coefficient_hardware" VALUES(23,7,NULL,'coefficients/lab','a51146dfb9d06d98f12fdabb','h100');
INSERT INTO "coefficient_hardware" VALUES(24,7,NULL,'coefficients/lab','a511467013c0d0ae219f6cd1','h100');
INSERT INTO "coefficient_hardware" VALUES(25,7,NULL,'coefficients/lab','a5114681b911a4cadb5a71fb','h100');
INSERT INTO "coefficient_hardware" VALUES(26,7,NULL,'coefficients/lab','a51146c7d5ec63b7d4d21984','h100');
INSERT INTO "coefficient_hardware" VALUES(27,7,NULL,'coefficients/lab','a511469455f7fbb84bc31859','h100');
INSERT INTO "coefficient_hardware" VALUES(28,7,NULL,'coefficients/lab','a511460a014ca03fec07f2a1','h100');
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
	CONSTRAINT ck_coefficient_moves_move CHECK (move = 'rescoped' OR move = 'renumbered' OR move = 'reordered')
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
INSERT INTO "coefficient_positions" VALUES(4,7,NULL,'coefficients/lab','a51146e173bab30228c24208',1);
INSERT INTO "coefficient_positions" VALUES(5,7,NULL,'coefficients/lab','a51146bf0d312fc894632771',2);
INSERT INTO "coefficient_positions" VALUES(6,7,NULL,'coefficients/lab','a5114687fd2c61bde13cd00e',3);
INSERT INTO "coefficient_positions" VALUES(7,7,NULL,'coefficients/lab','a51146376e283f6fa36235f6',4);
INSERT INTO "coefficient_positions" VALUES(8,7,NULL,'coefficients/lab','a51146d5a4c28a17090286b5',5);
INSERT INTO "coefficient_positions" VALUES(9,7,NULL,'coefficients/lab','a51146eb44a3f8e7ba2ce383',6);
INSERT INTO "coefficient_positions" VALUES(10,7,NULL,'coefficients/lab','a51146a8c7cd1476150209f1',7);
INSERT INTO "coefficient_positions" VALUES(11,7,NULL,'coefficients/lab','a51146e3167072f8c4bd2757',8);
INSERT INTO "coefficient_positions" VALUES(12,7,NULL,'coefficients/lab','a511467db453eced079b6c69',9);
INSERT INTO "coefficient_positions" VALUES(13,7,NULL,'coefficients/lab','a511460bc4a0f03c9f029ed1',10);
INSERT INTO "coefficient_positions" VALUES(14,7,NULL,'coefficients/lab','a51146db7bf74a00f1dcb456',11);
INSERT INTO "coefficient_positions" VALUES(15,7,NULL,'coefficients/lab','a51146585f6fd8eb1fc77567',12);
INSERT INTO "coefficient_positions" VALUES(16,7,NULL,'coefficients/lab','a5114632ff8911e10454a5b6',13);
INSERT INTO "coefficient_positions" VALUES(17,7,NULL,'coefficients/lab','a51146fcf650bda2a3712d0e',14);
INSERT INTO "coefficient_positions" VALUES(18,7,NULL,'coefficients/lab','a51146ef1db22f3ed002d6a2',15);
INSERT INTO "coefficient_positions" VALUES(19,7,NULL,'coefficients/lab','a51146855559786f9056a390',16);
INSERT INTO "coefficient_positions" VALUES(20,7,NULL,'coefficients/lab','a51146cd36d96b983e25bf54',17);
INSERT INTO "coefficient_positions" VALUES(21,7,NULL,'coefficients/lab','a51146dfb9d06d98f12fdabb',18);
INSERT INTO "coefficient_positions" VALUES(22,7,NULL,'coefficients/lab','a511467013c0d0ae219f6cd1',19);
INSERT INTO "coefficient_positions" VALUES(23,7,NULL,'coefficients/lab','a5114681b911a4cadb5a71fb',20);
INSERT INTO "coefficient_positions" VALUES(24,7,NULL,'coefficients/lab','a51146c7d5ec63b7d4d21984',21);
INSERT INTO "coefficient_positions" VALUES(25,7,NULL,'coefficients/lab','a511469455f7fbb84bc31859',22);
INSERT INTO "coefficient_positions" VALUES(26,7,NULL,'coefficients/lab','a511460a014ca03fec07f2a1',23);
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
	evidenced BOOLEAN NOT NULL, transferred_from TEXT CONSTRAINT ck_coefficient_versions_transferred_from CHECK ((transferred_from IS NOT NULL) = (method = 'transferred')), transfer_rule TEXT CONSTRAINT ck_coefficient_versions_transfer_rule CHECK ((transfer_rule IS NOT NULL) = (method = 'transferred')), fit_range TEXT CONSTRAINT ck_coefficient_versions_fit_range CHECK (fit_range IS NULL OR method = 'measured' OR method = 'calibrated' OR method = 'transferred'), rate_basis TEXT CONSTRAINT ck_coefficient_versions_rate_basis CHECK (rate_basis IS NULL OR units = 'bytes_per_us' AND (rate_basis = 'memory' OR rate_basis = 'work')), kernel_impls TEXT CONSTRAINT ck_coefficient_versions_kernel_impls CHECK (kernel_impls IS NULL OR method <> 'assumed' AND method <> 'not_charged'), measured_on TEXT CONSTRAINT ck_coefficient_versions_measured_on CHECK (measured_on IS NULL OR method = 'transferred'), measures TEXT CONSTRAINT ck_coefficient_versions_measures CHECK (measures IS NULL OR method = 'measured' OR method = 'calibrated'), 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_coefficient_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from), 
	CONSTRAINT ck_coefficient_versions_value CHECK (value BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308 AND (value = 0) = (method = 'not_charged')), 
	CONSTRAINT ck_coefficient_versions_units CHECK (units = 'dimensionless' OR units = 'us_per_layer' OR units = 'us_per_request' OR units = 'us_per_step' OR units = 'us_per_hop' OR units = 'us_per_load' OR units = 'us_per_transfer' OR units = 'us_per_token' OR units = 'bytes_per_us' OR units = 'bytes_per_rank' OR units = 'bytes_per_token' OR units = 'tokens' OR units = 'sm_count'), 
	CONSTRAINT ck_coefficient_versions_method CHECK (method = 'measured' OR method = 'calibrated' OR method = 'literature' OR method = 'vendor_spec' OR method = 'transferred' OR method = 'roofline' OR method = 'copied' OR method = 'assumed' OR method = 'not_charged'), 
	CONSTRAINT ck_coefficient_versions_fitted CHECK (fitted = FALSE OR method = 'measured' OR method = 'calibrated'), 
	CONSTRAINT ck_coefficient_versions_evidenced CHECK (evidenced = (method = 'measured' OR method = 'calibrated' OR method = 'literature' OR method = 'vendor_spec')), 
	CONSTRAINT ck_coefficient_versions_ci95 CHECK ((ci95_low IS NULL) = (ci95_high IS NULL) AND value BETWEEN ci95_low AND ci95_high), 
	CONSTRAINT ck_coefficient_versions_rationale CHECK (method = 'measured' OR rationale IS NOT NULL), 
	CONSTRAINT ck_coefficient_versions_sources CHECK (NOT (method = 'calibrated' OR method = 'literature' OR method = 'vendor_spec' OR method = 'roofline') OR sources IS NOT NULL), 
	CONSTRAINT ck_coefficient_versions_copied_from CHECK (method <> 'copied' OR copied_from IS NOT NULL), 
	CONSTRAINT ck_coefficient_versions_validated CHECK (method <> 'calibrated' OR validated IS NOT NULL)
);
INSERT INTO "coefficient_versions" VALUES(1,1,2,'coefficients/mine','3fd305d8a933501589598fc3','mine','hbm_derate','{"hardware": ["h100", "old"]}',0.8,'dimensionless','measured',1,0.7,0.95,'[{"kind": "publication", "cite": "A test''s report, table 1", "role": "primary"}]',NULL,NULL,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(2,1,NULL,'coefficients/mine','3fd30556d4b04f6ef224efd5','mine','step_overhead','{"hardware": ["h100"], "tp": [4, 8]}',1.0e-07,'us_per_step','assumed',0,NULL,NULL,NULL,'A guess.',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(3,2,NULL,'coefficients/mine','3fd305d8a933501589598fc3','mine','hbm_derate','{"hardware": ["h100", "old"]}',0.85,'dimensionless','measured',1,0.7,0.95,'[{"kind": "publication", "cite": "A test''s report, table 1", "role": "primary"}]',NULL,NULL,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(4,4,5,'coefficients/ours','ae0bec9be50fc97b2982d4e0','ours','hbm_derate','{"hardware": ["h100", "old"]}',0.9,'dimensionless','measured',1,0.7,0.95,'[{"kind": "publication", "cite": "A test''s report, table 1", "role": "primary"}]',NULL,NULL,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(5,5,6,'coefficients/ours','ae0bec9be50fc97b2982d4e0','ours','hbm_derate','{"hardware": ["h100", "old"]}',0.75,'dimensionless','measured',1,0.7,0.95,'[{"kind": "publication", "cite": "A test''s report, table 1", "role": "primary"}]',NULL,NULL,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(6,6,NULL,'coefficients/ours','ae0bec9be50fc97b2982d4e0','ours','hbm_derate','{"hardware": ["h100", "old"]}',0.9,'dimensionless','measured',1,0.7,0.95,'[{"kind": "publication", "cite": "A test''s report, table 1", "role": "primary"}]',NULL,NULL,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(7,7,NULL,'coefficients/lab','a51146e173bab30228c24208','lab','serving_weight_efficiency','{"hardware": ["h100"]}',0.745,'dimensionless','calibrated',1,NULL,NULL,'[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]','Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.',NULL,NULL,'"On 42 runs, with each model held out of the fit in turn."',NULL,1,NULL,NULL,'[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]',NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(8,7,NULL,'coefficients/lab','a51146bf0d312fc894632771','lab','serving_cache_efficiency','{"hardware": ["h100"]}',0.821,'dimensionless','calibrated',1,NULL,NULL,'[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]','Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.',NULL,NULL,'"On 42 runs, with each model held out of the fit in turn."',NULL,1,NULL,NULL,'[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]',NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(9,7,NULL,'coefficients/lab','a5114687fd2c61bde13cd00e','lab','serving_matmul_efficiency','{"hardware": ["h100"]}',0.821,'dimensionless','calibrated',1,NULL,NULL,'[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]','Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.',NULL,NULL,'"On 42 runs, with each model held out of the fit in turn."',NULL,1,NULL,NULL,'[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]',NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(10,7,NULL,'coefficients/lab','a51146376e283f6fa36235f6','lab','serving_ragged_efficiency','{"hardware": ["h100"]}',0.498,'dimensionless','calibrated',1,NULL,NULL,'[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]','Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.',NULL,NULL,'"On 42 runs, with each model held out of the fit in turn."',NULL,1,NULL,NULL,'[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]',NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(11,7,NULL,'coefficients/lab','a51146d5a4c28a17090286b5','lab','serving_link_efficiency','{"hardware": ["h100"]}',0.807,'dimensionless','calibrated',1,NULL,NULL,'[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]','Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.',NULL,NULL,'"On 42 runs, with each model held out of the fit in turn."',NULL,1,NULL,NULL,'[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]',NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(12,7,NULL,'coefficients/lab','a51146eb44a3f8e7ba2ce383','lab','serving_activation_passes','{"hardware": ["h100"]}',8.27,'dimensionless','calibrated',1,NULL,NULL,'[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]','Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.',NULL,NULL,'"On 42 runs, with each model held out of the fit in turn."',NULL,1,NULL,NULL,'[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]',NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(13,7,NULL,'coefficients/lab','a51146a8c7cd1476150209f1','lab','serving_block','{"hardware": ["h100"]}',21.6,'us_per_layer','calibrated',1,NULL,NULL,'[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]','Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.',NULL,NULL,'"On 42 runs, with each model held out of the fit in turn."',NULL,1,NULL,NULL,'[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]',NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(14,7,NULL,'coefficients/lab','a51146e3167072f8c4bd2757','lab','serving_launch_floors','{"hardware": ["h100"]}',1.68,'dimensionless','calibrated',1,NULL,NULL,'[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]','Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.',NULL,NULL,'"On 42 runs, with each model held out of the fit in turn."',NULL,1,NULL,NULL,'[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]',NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(15,7,NULL,'coefficients/lab','a511467db453eced079b6c69','lab','serving_interference','{"hardware": ["h100"]}',0.881,'dimensionless','calibrated',1,NULL,NULL,'[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]','Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.',NULL,NULL,'"On 42 runs, with each model held out of the fit in turn."',NULL,1,NULL,NULL,'[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]',NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(16,7,NULL,'coefficients/lab','a511460bc4a0f03c9f029ed1','lab','serving_request','{"hardware": ["h100"]}',7370.0,'us_per_request','calibrated',1,NULL,NULL,'[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]','Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.',NULL,NULL,'"On 42 runs, with each model held out of the fit in turn."',NULL,1,NULL,NULL,'[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]',NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(17,7,NULL,'coefficients/lab','a51146db7bf74a00f1dcb456','lab','serving_wait_steps','{"hardware": ["h100"]}',0.834,'dimensionless','calibrated',1,NULL,NULL,'[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]','Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.',NULL,NULL,'"On 42 runs, with each model held out of the fit in turn."',NULL,1,NULL,NULL,'[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]',NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(18,7,NULL,'coefficients/lab','a51146585f6fd8eb1fc77567','lab','serving_burst_share','{"hardware": ["h100"]}',0.144,'dimensionless','calibrated',1,NULL,NULL,'[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]','Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.',NULL,NULL,'"On 42 runs, with each model held out of the fit in turn."',NULL,1,NULL,NULL,'[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]',NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(19,7,NULL,'coefficients/lab','a5114632ff8911e10454a5b6','lab','serving_wave_tokens','{"hardware": ["h100"]}',206.0,'tokens','calibrated',1,NULL,NULL,'[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]','Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.',NULL,NULL,'"On 42 runs, with each model held out of the fit in turn."',NULL,1,NULL,NULL,'[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]',NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(20,7,NULL,'coefficients/lab','a51146fcf650bda2a3712d0e','lab','serving_interference','{"engine": ["vllm"], "hardware": ["h100"]}',0.864,'dimensionless','calibrated',1,NULL,NULL,'[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]','Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.',NULL,NULL,'"On 42 runs, with each model held out of the fit in turn."',NULL,1,NULL,NULL,'[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]',NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(21,7,NULL,'coefficients/lab','a51146ef1db22f3ed002d6a2','lab','serving_burst_share','{"engine": ["vllm"], "hardware": ["h100"]}',0.194,'dimensionless','calibrated',1,NULL,NULL,'[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]','Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.',NULL,NULL,'"On 42 runs, with each model held out of the fit in turn."',NULL,1,NULL,NULL,'[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]',NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(22,7,NULL,'coefficients/lab','a51146855559786f9056a390','lab','serving_wave_tokens','{"engine": ["vllm"], "hardware": ["h100"]}',152.0,'tokens','calibrated',1,NULL,NULL,'[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]','Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.',NULL,NULL,'"On 42 runs, with each model held out of the fit in turn."',NULL,1,NULL,NULL,'[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]',NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(23,7,NULL,'coefficients/lab','a51146cd36d96b983e25bf54','lab','serving_tpot_median_error','{"hardware": ["h100"]}',0.0289,'dimensionless','calibrated',1,NULL,NULL,'[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]','Of |predicted / measured − 1|, on runs that the fit did not see. Calibrated with {"hold_out": "model"}.',NULL,NULL,'"On 42 runs, with each model held out of the fit in turn."',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(24,7,NULL,'coefficients/lab','a51146dfb9d06d98f12fdabb','lab','serving_tpot_p90_error','{"hardware": ["h100"]}',0.0832,'dimensionless','calibrated',1,NULL,NULL,'[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]','Of |predicted / measured − 1|, on runs that the fit did not see. Calibrated with {"hold_out": "model"}.',NULL,NULL,'"On 42 runs, with each model held out of the fit in turn."',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(25,7,NULL,'coefficients/lab','a511467013c0d0ae219f6cd1','lab','serving_ttft_median_error','{"hardware": ["h100"]}',0.223,'dimensionless','calibrated',1,NULL,NULL,'[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]','Of |predicted / measured − 1|, on runs that the fit did not see. Calibrated with {"hold_out": "model"}.',NULL,NULL,'"On 42 runs, with each model held out of the fit in turn."',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(26,7,NULL,'coefficients/lab','a5114681b911a4cadb5a71fb','lab','serving_ttft_p90_error','{"hardware": ["h100"]}',0.479,'dimensionless','calibrated',1,NULL,NULL,'[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]','Of |predicted / measured − 1|, on runs that the fit did not see. Calibrated with {"hold_out": "model"}.',NULL,NULL,'"On 42 runs, with each model held out of the fit in turn."',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(27,7,NULL,'coefficients/lab','a51146c7d5ec63b7d4d21984','lab','collective_floor_all_reduce_fp16_8rank_h100','{"hardware": ["h100"]}',5.0,'us_per_transfer','measured',1,5.0,5.0,'[{"kind": "measured_case", "cite": "measurement:sweep@4ca7e7fda62f0fdb528a6fcde44f35b16ce20a646694d9ee3dd02b89041581f7", "role": "primary"}]','The least time at or below 4 KiB in 12 rows of operation=all_reduce hardware=h100 ranks=8 nodes=1 dtype=bf16 kernel=ring. Residuals of the sweep''s curve: median 0%, 90th percentile 1%. Calibrated with {"where": ["kernel=ring"], "hold_out": "model"}.',NULL,NULL,NULL,NULL,1,NULL,NULL,'[{"dim": "bytes", "low": 256.0, "high": 1073741824.0}]',NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(28,7,NULL,'coefficients/lab','a511469455f7fbb84bc31859','lab','collective_transition_rate_all_reduce_fp16_8rank_h100','{"hardware": ["h100"]}',403300.0,'bytes_per_us','measured',1,355400.0,25000000.0,'[{"kind": "measured_case", "cite": "measurement:sweep@4ca7e7fda62f0fdb528a6fcde44f35b16ce20a646694d9ee3dd02b89041581f7", "role": "primary"}]','The rate of least mean |log(fit / measured)|, given the floor and the peak, in 12 rows of operation=all_reduce hardware=h100 ranks=8 nodes=1 dtype=bf16 kernel=ring. Residuals of the sweep''s curve: median 0%, 90th percentile 1%. Calibrated with {"where": ["kernel=ring"], "hold_out": "model"}.',NULL,NULL,NULL,NULL,1,NULL,NULL,'[{"dim": "bytes", "low": 256.0, "high": 1073741824.0}]',NULL,NULL,NULL,NULL);
INSERT INTO "coefficient_versions" VALUES(29,7,NULL,'coefficients/lab','a511460a014ca03fec07f2a1','lab','collective_peak_rate_all_reduce_fp16_8rank_h100','{"hardware": ["h100"]}',250000.0,'bytes_per_us','measured',1,250000.0,250000.0,'[{"kind": "measured_case", "cite": "measurement:sweep@4ca7e7fda62f0fdb528a6fcde44f35b16ce20a646694d9ee3dd02b89041581f7", "role": "primary"}]','The greatest bytes / time in 12 rows of operation=all_reduce hardware=h100 ranks=8 nodes=1 dtype=bf16 kernel=ring. Residuals of the sweep''s curve: median 0%, 90th percentile 1%. Calibrated with {"where": ["kernel=ring"], "hold_out": "model"}.',NULL,NULL,NULL,NULL,1,NULL,NULL,'[{"dim": "bytes", "low": 256.0, "high": 1073741824.0}]',NULL,NULL,NULL,NULL);
CREATE TABLE collective_row_versions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	"row" BIGINT NOT NULL, 
	hardware TEXT NOT NULL, 
	fabric TEXT, 
	operation TEXT NOT NULL, 
	dtype TEXT NOT NULL, 
	ranks BIGINT NOT NULL, 
	nodes BIGINT, 
	bytes BIGINT NOT NULL, 
	time_us DOUBLE NOT NULL, 
	kernel TEXT, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_collective_row_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from), 
	CONSTRAINT ck_collective_row_versions_ranks CHECK (ranks > 0 AND ranks BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_collective_row_versions_nodes CHECK (nodes > 0 AND nodes BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_collective_row_versions_bytes CHECK (bytes > 0 AND bytes BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_collective_row_versions_time_us CHECK (time_us > 0 AND time_us BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_collective_row_versions_spread CHECK (nodes <= ranks)
);
INSERT INTO "collective_row_versions" VALUES(1,1,NULL,'measurements/sweep',1,'h100',NULL,'all_reduce','bf16',8,1,256,5.0,'ring');
INSERT INTO "collective_row_versions" VALUES(2,1,NULL,'measurements/sweep',2,'h100',NULL,'all_reduce','bf16',8,1,1024,5.0,'ring');
INSERT INTO "collective_row_versions" VALUES(3,1,NULL,'measurements/sweep',3,'h100',NULL,'all_reduce','bf16',8,1,4096,5.0,'ring');
INSERT INTO "collective_row_versions" VALUES(4,1,NULL,'measurements/sweep',4,'h100',NULL,'all_reduce','bf16',8,1,16384,5.0,'ring');
INSERT INTO "collective_row_versions" VALUES(5,1,NULL,'measurements/sweep',5,'h100',NULL,'all_reduce','bf16',8,1,65536,5.2,'ring');
INSERT INTO "collective_row_versions" VALUES(6,1,NULL,'measurements/sweep',6,'h100',NULL,'all_reduce','bf16',8,1,262144,5.7,'ring');
INSERT INTO "collective_row_versions" VALUES(7,1,NULL,'measurements/sweep',7,'h100',NULL,'all_reduce','bf16',8,1,1048576,7.6,'ring');
INSERT INTO "collective_row_versions" VALUES(8,1,NULL,'measurements/sweep',8,'h100',NULL,'all_reduce','bf16',8,1,4194304,16.8,'ring');
INSERT INTO "collective_row_versions" VALUES(9,1,NULL,'measurements/sweep',9,'h100',NULL,'all_reduce','bf16',8,1,16777216,67.1,'ring');
INSERT INTO "collective_row_versions" VALUES(10,1,NULL,'measurements/sweep',10,'h100',NULL,'all_reduce','bf16',8,1,67108864,268.4,'ring');
INSERT INTO "collective_row_versions" VALUES(11,1,NULL,'measurements/sweep',11,'h100',NULL,'all_reduce','bf16',8,1,268435456,1073.7,'ring');
INSERT INTO "collective_row_versions" VALUES(12,1,NULL,'measurements/sweep',12,'h100',NULL,'all_reduce','bf16',8,1,1073741824,4295.0,'ring');
CREATE TABLE deployment_pool_versions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	deployment TEXT NOT NULL, 
	scenario TEXT, 
	pool BIGINT NOT NULL, 
	role TEXT NOT NULL, 
	nodes BIGINT NOT NULL, 
	tp BIGINT NOT NULL, 
	pp BIGINT NOT NULL, 
	dp BIGINT NOT NULL, 
	ep BIGINT NOT NULL, 
	dp_local BIGINT, 
	pcp BIGINT, 
	dcp BIGINT, 
	enable_expert_parallel BOOLEAN, 
	data_parallel_load_balancing TEXT, 
	quantization TEXT, 
	kv_cache_dtype TEXT, 
	block_size BIGINT, 
	max_num_seqs BIGINT, 
	max_num_batched_tokens BIGINT, 
	max_model_len BIGINT, 
	kv_cache_memory_bytes BIGINT, 
	max_cudagraph_capture_size BIGINT, 
	prefix_cache_retention_interval BIGINT, 
	gpu_memory_utilization DOUBLE, 
	watermark DOUBLE, 
	enable_prefix_caching BOOLEAN, 
	enable_chunked_prefill BOOLEAN, 
	async_scheduling BOOLEAN, 
	disable_custom_all_reduce BOOLEAN, 
	disable_cascade_attn BOOLEAN, 
	all2all_backend TEXT, 
	cudagraph_mode TEXT, 
	speculative_method TEXT, 
	num_speculative_tokens BIGINT, 
	engine TEXT NOT NULL, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_deployment_pool_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from), 
	CONSTRAINT ck_deployment_pool_versions_role CHECK (role = 'colocated' OR role = 'prefill' OR role = 'decode'), 
	CONSTRAINT ck_deployment_pool_versions_nodes CHECK (nodes > 0 AND nodes BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_deployment_pool_versions_tp CHECK (tp > 0 AND tp BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_deployment_pool_versions_pp CHECK (pp > 0 AND pp BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_deployment_pool_versions_dp CHECK (dp > 0 AND dp BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308)
);
INSERT INTO "deployment_pool_versions" VALUES(1,1,NULL,'scenarios/chat','chat','chat',1,'colocated',1,2,1,1,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,64,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"max_num_seqs": 64}');
CREATE TABLE deployment_versions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	name TEXT NOT NULL, 
	pools TEXT NOT NULL, 
	offload TEXT, 
	pd_transfer TEXT, 
	router TEXT, 
	scenario TEXT, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_deployment_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from)
);
INSERT INTO "deployment_versions" VALUES(1,1,NULL,'scenarios/chat','chat','[{"role": "colocated", "nodes": 1, "parallel": {"tp": 2, "pp": 1, "dp": 1}, "engine": {"max_num_seqs": 64}}]',NULL,NULL,NULL,'chat');
CREATE TABLE document_homes (
	row_id INTEGER NOT NULL, 
	revision BIGINT NOT NULL, 
	repository TEXT NOT NULL, 
	place TEXT NOT NULL, 
	documents TEXT NOT NULL, 
	PRIMARY KEY (row_id)
);
CREATE TABLE evaluation_point_versions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	evaluation TEXT NOT NULL, 
	scenario TEXT NOT NULL, 
	concurrency BIGINT NOT NULL, 
	completed_requests BIGINT, 
	output_tokens_per_sec DOUBLE, 
	input_tokens_per_sec DOUBLE, 
	ttft_ms DOUBLE, 
	itl_ms DOUBLE, 
	e2e_ms DOUBLE, 
	mean_isl BIGINT, 
	mean_osl BIGINT, 
	preemptions BIGINT, 
	kv_utilization DOUBLE, 
	prefix_cache_hit_rate DOUBLE, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_evaluation_point_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from), 
	CONSTRAINT ck_evaluation_point_versions_concurrency CHECK (concurrency > 0 AND concurrency BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308)
);
CREATE TABLE evaluation_versions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	name TEXT NOT NULL, 
	scenario TEXT NOT NULL, 
	harness TEXT NOT NULL, 
	harness_version TEXT, 
	engine_version TEXT NOT NULL, 
	date TEXT, 
	points TEXT NOT NULL, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_evaluation_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from)
);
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
	CONSTRAINT ck_fabric_versions_inter_node_bw_gb_s_label CHECK (inter_node_bw_gb_s_label = 'datasheet' OR inter_node_bw_gb_s_label = 'published' OR inter_node_bw_gb_s_label = 'derived'), 
	CONSTRAINT ck_fabric_versions_rdma_label CHECK (rdma_label = 'datasheet' OR rdma_label = 'published' OR rdma_label = 'derived')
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
INSERT INTO "file_versions" VALUES(4,1,NULL,'measurements/runs','measurements/runs/measurement.yaml','34f00a6d0cdc5d2437192bc9e28fe99e715d3d45bfb607fa9f406b4e55de345d',1);
INSERT INTO "file_versions" VALUES(5,1,3,'measurements/runs','measurements/runs/rows.csv','07d190fa89bb8bcc138ed002b6a5b0a34d6c6e92ae501d2346e2d40a9b424ede',1);
INSERT INTO "file_versions" VALUES(6,1,3,'networks/ib','networks/ib.yaml','6911638ab6a9918e07749c86be2ca43cb1bc876a61af70f7e9411c2ee808d7f7',1);
INSERT INTO "file_versions" VALUES(7,1,NULL,'devices/storage','devices/storage.yaml','17e46f0a4b3e533e6419d54a2725a487bd06a363dc29498a041e4a560306ac82',1);
INSERT INTO "file_versions" VALUES(8,1,NULL,'measurements/sweep','measurements/sweep/measurement.yaml','5fb3304166282512f61c935cd1d364804f1db56943743937a8c83ea06c02ef29',1);
INSERT INTO "file_versions" VALUES(9,1,NULL,'measurements/sweep','measurements/sweep/rows.csv','4ca7e7fda62f0fdb528a6fcde44f35b16ce20a646694d9ee3dd02b89041581f7',1);
INSERT INTO "file_versions" VALUES(10,1,NULL,'models/llama','models/llama/config.json','64a1e12e6d207b14c1a5eee49d3e342df51e89911e3175ced7051868b507ad6c',1);
INSERT INTO "file_versions" VALUES(11,1,NULL,'models/llama','models/llama/model.yaml','f65119102111d11b6fcef72beb3da96ae1bb83525434a9e3ca58ce994b7e5863',1);
INSERT INTO "file_versions" VALUES(12,1,NULL,'models/unsized','models/unsized/config.json','37c821ce729ad2b88f5a448d09ee752c3c64499f9397eff89035e51e7db69855',1);
INSERT INTO "file_versions" VALUES(13,1,NULL,'models/unsized','models/unsized/model.yaml','dd47d804b43e768f2e0113c94d6926e11edf4b9b806c6110148c0603cb3728aa',1);
INSERT INTO "file_versions" VALUES(14,1,NULL,'packages/h100','packages/h100.yaml','c343d53bb993e9ea85adae046885e8cd366ce92ad149a2dcce0f70c3e2e6137e',1);
INSERT INTO "file_versions" VALUES(15,1,NULL,'prices/list','prices/list.yaml','4a02ad0890090cff03fa98c4903fdc78b4c29aaae3e581fe1b025345a55d2497',1);
INSERT INTO "file_versions" VALUES(16,1,NULL,'workloads/chat','workloads/chat.yaml','cc7ff8736f85442bf0517c9b7cfdadd749c19d4019e8a0fe9955c41aa529bd3c',1);
INSERT INTO "file_versions" VALUES(17,1,NULL,'scenarios/chat','scenarios/chat.yaml','a31a84fc50ca62bf5975a866100159039fa802bde5dd8ad89574f0fdd7c7296b',1);
INSERT INTO "file_versions" VALUES(18,2,NULL,'coefficients/mine','coefficients/mine.yaml','f085535fda83b309045afbd1d290648d26abdf432451f5481c7043bc166d7209',1);
INSERT INTO "file_versions" VALUES(19,3,NULL,'hardware/h100','hardware/h100.yaml','7a44132092f01626ce854e9f2fd6e938602480fef4dd70eaf796c3c8a6cf20cb',1);
INSERT INTO "file_versions" VALUES(20,3,NULL,'measurements/runs','measurements/runs/rows.csv','422163e7bfb79c1be01c593003e85c6a8095fb5b47aa09e287767ff0e5bd460c',1);
INSERT INTO "file_versions" VALUES(21,3,NULL,'networks/ib','networks/ib.yaml','204c7db0c2c96a2903c1b4a870946ebdbb5f51fa4e53109b2c786bd2b09ccba7',1);
INSERT INTO "file_versions" VALUES(22,4,5,'coefficients/ours','coefficients/ours.yaml','7451b007094fafad44dcf10ab725872ab49d72af95cb2616cd5e577a494cabca',1);
INSERT INTO "file_versions" VALUES(23,5,6,'coefficients/ours','coefficients/ours.yaml','21fbaffc0cfee73e7b20ff6d53623a095751561b08ffae374ea3df02a638c9a4',1);
INSERT INTO "file_versions" VALUES(24,6,NULL,'coefficients/ours','coefficients/ours.yaml','7451b007094fafad44dcf10ab725872ab49d72af95cb2616cd5e577a494cabca',1);
INSERT INTO "file_versions" VALUES(25,7,NULL,'coefficients/lab','coefficients/lab.yaml','3bdd87e9f708816858b561a06b2f3798f65c7cbc9081cdf611bc3f51ae6566d2',1);
CREATE TABLE gemm_row_versions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	"row" BIGINT NOT NULL, 
	hardware TEXT NOT NULL, 
	dtype TEXT NOT NULL, 
	m BIGINT NOT NULL, 
	n BIGINT NOT NULL, 
	k BIGINT NOT NULL, 
	time_us DOUBLE NOT NULL, 
	kernel TEXT, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_gemm_row_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from), 
	CONSTRAINT ck_gemm_row_versions_m CHECK (m > 0 AND m BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_gemm_row_versions_n CHECK (n > 0 AND n BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_gemm_row_versions_k CHECK (k > 0 AND k BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_gemm_row_versions_time_us CHECK (time_us > 0 AND time_us BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308)
);
CREATE TABLE git_aliases (
	row_id INTEGER NOT NULL, 
	revision BIGINT NOT NULL, 
	git_commits TEXT NOT NULL, 
	PRIMARY KEY (row_id)
);
INSERT INTO "git_aliases" VALUES(1,2,'["a69d7eccde1121f6ac13dbecc49d4514a861f3b0"]');
CREATE TABLE git_checkouts (
	row_id INTEGER NOT NULL, 
	revision BIGINT NOT NULL, 
	repository TEXT, 
	remote TEXT, 
	folder TEXT NOT NULL, 
	git_commit TEXT NOT NULL, 
	committed_at TEXT NOT NULL, 
	dirty BOOLEAN NOT NULL, branch TEXT, work_tree TEXT, ancestors TEXT, replaced_files TEXT, 
	PRIMARY KEY (row_id)
);
INSERT INTO "git_checkouts" VALUES(1,1,'f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08',NULL,'','f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08','2026-03-01T12:00:00.000000Z',0,'main','9391d140ab4cb2a6',NULL,NULL);
INSERT INTO "git_checkouts" VALUES(2,2,'f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08',NULL,'','c2fc56df9bf14c08585b3a2c225c6ddc68b97462','2026-03-02T12:00:00.000000Z',0,'main','9391d140ab4cb2a6',NULL,NULL);
INSERT INTO "git_checkouts" VALUES(3,3,'f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08',NULL,'','c83bdf5267e54ba7af668ccd89da2605b0a6a7f3','2026-03-04T12:00:00.000000Z',0,'main','9391d140ab4cb2a6','c83bdf5267e54ba7 a69d7eccde1121f6 c2fc56df9bf14c08 f37f30c8a1a0c581','0cf288e2536ffda5 68b615ba3aafa838 7aff6ac61f6f779a 89cc66d5e6b77d67 ca39b4095094fe84 e9f1f4baf0b4f965');
CREATE TABLE git_cursors (
	row_id INTEGER NOT NULL, 
	revision BIGINT NOT NULL, 
	source TEXT NOT NULL, 
	git_commit TEXT NOT NULL, 
	gained TEXT NOT NULL, 
	lost TEXT NOT NULL, 
	PRIMARY KEY (row_id)
);
INSERT INTO "git_cursors" VALUES(1,1,'f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08:','f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08','["coefficients/mine", "devices/storage", "hardware/h100", "hardware/old", "measurements/runs", "measurements/sweep", "models/llama", "models/unsized", "networks/ib", "packages/h100", "prices/list", "scenarios/chat", "workloads/chat"]','[]');
INSERT INTO "git_cursors" VALUES(2,2,'f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08:','c2fc56df9bf14c08585b3a2c225c6ddc68b97462','[]','[]');
INSERT INTO "git_cursors" VALUES(3,3,'f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08:','c83bdf5267e54ba7af668ccd89da2605b0a6a7f3','[]','["hardware/old"]');
CREATE TABLE git_rejections (
	row_id INTEGER NOT NULL, 
	revision BIGINT NOT NULL, 
	source TEXT NOT NULL, 
	git_commit TEXT NOT NULL, 
	path TEXT NOT NULL, 
	problems TEXT NOT NULL, 
	PRIMARY KEY (row_id)
);
INSERT INTO "git_rejections" VALUES(1,2,'f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08:','c2fc56df9bf14c08585b3a2c225c6ddc68b97462','networks/ib.yaml','networks/ib.yaml:1:1: error: missing required key ''Provenance'' (Where the figures come from: vendor_spec or derived)
networks/ib.yaml:1:18: error: InterNodeBwGBps must be a number, not ''fast''');
CREATE TABLE measurement_versions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	name TEXT NOT NULL, 
	type TEXT NOT NULL, 
	raw TEXT, 
	sha256 TEXT NOT NULL, 
	row_count BIGINT NOT NULL, 
	tool TEXT, 
	source TEXT, 
	licence TEXT, 
	description TEXT, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_measurement_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from), 
	CONSTRAINT ck_measurement_versions_type CHECK (type = 'serving' OR type = 'collective' OR type = 'gemm'), 
	CONSTRAINT ck_measurement_versions_rows CHECK (row_count > 0)
);
INSERT INTO "measurement_versions" VALUES(1,1,3,'measurements/runs','runs','serving',NULL,'a2b69efa8acb0a0fde2d404f91e92f12289c4b7f63c144b95f62fc2dd12c4e29',3,NULL,NULL,NULL,'Made up for a test.');
INSERT INTO "measurement_versions" VALUES(2,1,NULL,'measurements/sweep','sweep','collective',NULL,'4ca7e7fda62f0fdb528a6fcde44f35b16ce20a646694d9ee3dd02b89041581f7',12,NULL,NULL,NULL,'Made up for a test.');
INSERT INTO "measurement_versions" VALUES(3,3,NULL,'measurements/runs','runs','serving',NULL,'b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637',42,NULL,NULL,NULL,'Made up for a test.');
CREATE TABLE model_size_cache (
	row_id INTEGER NOT NULL, 
	formulas TEXT NOT NULL, 
	model_type TEXT, 
	parameters BIGINT, 
	layers BIGINT, 
	hidden_size BIGINT, 
	num_heads BIGINT, 
	num_kv_heads BIGINT, 
	head_dim BIGINT, 
	vocab_size BIGINT, 
	stored_bytes BIGINT, 
	active_parameters BIGINT, 
	stored_format TEXT, 
	kv_dtype TEXT, 
	vision_parameters BIGINT, 
	sizes_from TEXT, 
	PRIMARY KEY (row_id)
);
INSERT INTO "model_size_cache" VALUES(1,'c8526028d492163c','llama',8030261248,32,4096,32,8,128,128256,16060522496,8030261248,'bf16','bf16',NULL,'config');
INSERT INTO "model_size_cache" VALUES(2,'c8526028d492163c','phi3',8030261248,32,4096,32,8,128,128256,16060522496,8030261248,'bf16','bf16',NULL,'config');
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
	graph_digest TEXT, source_path TEXT, shard_index TEXT, headers TEXT, drafters TEXT, targets TEXT, sizes TEXT, side_files TEXT, pattern_order TEXT, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_model_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from), 
	CONSTRAINT ck_model_versions_config CHECK (config_json IS NOT NULL OR config_sha256 IS NOT NULL OR sizes IS NOT NULL)
);
INSERT INTO "model_versions" VALUES(1,1,NULL,'models/llama','llama','huggingface','a/b','aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa',NULL,NULL,NULL,NULL,'{"hidden_size": 4096, "intermediate_size": 14336, "model_type": "llama", "num_attention_heads": 32, "num_hidden_layers": 32, "num_key_value_heads": 8, "vocab_size": 128256}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "model_versions" VALUES(2,1,NULL,'models/unsized','unsized','huggingface','a/b','bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb',NULL,NULL,NULL,NULL,'{"hidden_size": 4096, "intermediate_size": 14336, "model_type": "phi3", "num_attention_heads": 32, "num_hidden_layers": 32, "num_key_value_heads": 8, "vocab_size": 128256}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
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
CREATE TABLE part_price_versions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	price_list TEXT NOT NULL, 
	part TEXT NOT NULL, 
	currency TEXT NOT NULL, 
	per_chip_hour DOUBLE NOT NULL, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_part_price_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from), 
	CONSTRAINT ck_part_price_versions_per_chip_hour CHECK (per_chip_hour > 0 AND per_chip_hour BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308)
);
INSERT INTO "part_price_versions" VALUES(1,1,NULL,'prices/list','list','h100','USD',2.0);
CREATE TABLE price_list_versions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	name TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	currency TEXT NOT NULL, 
	date TEXT NOT NULL, 
	source TEXT NOT NULL, 
	per_chip_hour TEXT NOT NULL, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_price_list_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from)
);
INSERT INTO "price_list_versions" VALUES(1,1,NULL,'prices/list','list','PriceList','USD','2026-03','Made up','{"h100": 2.0}');
CREATE TABLE review_versions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	name TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	rule TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	author TEXT NOT NULL, 
	until TEXT, 
	seen TEXT NOT NULL, 
	digests TEXT NOT NULL, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_review_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from)
);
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
INSERT INTO "revision_log" VALUES(1,'2026-03-01T12:00:00.000000Z','2026-03-01T12:00:00.000000Z','2026-03-10T12:00:00.000000Z','maintainer','Start the catalog','f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08',0,'import','f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08:',1,'9af4038280e901513067ed45305626cb3cedd96c743d2b54b11907daae1d3b75');
INSERT INTO "revision_log" VALUES(2,'2026-03-02T12:00:00.000000Z','2026-03-02T12:00:00.000000Z','2026-03-10T12:00:00.000000Z','maintainer','Refit, and break a file','c2fc56df9bf14c08585b3a2c225c6ddc68b97462',0,'import','f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08:',1,'9747d290995d9833c1fc5b3812c2a03469e6c11b4298fc0d5dc787fe0760c913');
INSERT INTO "revision_log" VALUES(3,'2026-03-04T12:00:00.000000Z','2026-03-04T12:00:00.000000Z','2026-03-10T12:00:00.000000Z','maintainer','Correct a figure, and drop a chip','c83bdf5267e54ba7af668ccd89da2605b0a6a7f3',0,'import','f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08:',1,'a1ea1cf49d2868abf383a20c7aa7cf2ba065e586620c576233a47f428e519d69');
INSERT INTO "revision_log" VALUES(4,'2026-03-10T12:00:00.000000Z','2026-03-10T12:00:00.000000Z','2026-03-10T12:00:00.000000Z','maintainer','Try 0.9',NULL,NULL,'ingest',NULL,1,'b62598107a2d246adf8bc48395d8c88b2429aa418344b9ef84880314cddc7735');
INSERT INTO "revision_log" VALUES(5,'2026-03-10T12:00:00.000000Z','2026-03-10T12:00:00.000000Z','2026-03-10T12:00:00.000000Z','maintainer','Try 0.75',NULL,NULL,'ingest',NULL,1,'07dcdcc3203cbe2f995c7e2569d46b48d15e5f718ec19318ba3c6b44f5c161f0');
INSERT INTO "revision_log" VALUES(6,'2026-03-10T12:00:00.000000Z','2026-03-10T12:00:00.000000Z','2026-03-10T12:00:00.000000Z','maintainer','Go back to 0.9',NULL,NULL,'restore',NULL,1,'1af5851d7966727d416f3f66ca08bdcf25dda23cf86aae7829eb22447d4650e1');
INSERT INTO "revision_log" VALUES(7,'2026-03-10T12:00:00.000000Z','2026-03-10T12:00:00.000000Z','2026-03-10T12:00:00.000000Z','maintainer','Fit',NULL,NULL,'ingest',NULL,1,'c800b86def4735a836447fffb27b3f66722ae3bcd59fe322cee6d564c530b9f9');
CREATE TABLE scenario_versions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	name TEXT NOT NULL, 
	model TEXT NOT NULL, 
	coefficients TEXT NOT NULL, 
	engine_kind TEXT, 
	engine_release TEXT, 
	engine_version TEXT, 
	workload_shape TEXT, 
	workload_trace TEXT, 
	workload_replay TEXT, 
	acceptance TEXT, 
	routing TEXT, 
	hardware TEXT NOT NULL, 
	fabric TEXT, 
	nodes BIGINT NOT NULL, 
	gpus_per_node BIGINT, 
	gpus_per_rack BIGINT, 
	storage TEXT, 
	switch_groups TEXT, 
	uplink_oversubscription DOUBLE, 
	pools TEXT, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_scenario_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from), 
	CONSTRAINT ck_scenario_versions_nodes CHECK (nodes > 0 AND nodes BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_scenario_versions_gpus_per_node CHECK (gpus_per_node > 0 AND gpus_per_node BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_scenario_versions_gpus_per_rack CHECK (gpus_per_rack > 0 AND gpus_per_rack BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308)
);
INSERT INTO "scenario_versions" VALUES(1,1,NULL,'scenarios/chat','chat','llama','["lab"]','vllm',NULL,NULL,'chat',NULL,NULL,NULL,NULL,'h100',NULL,1,8,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE seals (
	row_id INTEGER NOT NULL, 
	revision BIGINT NOT NULL, 
	ledger TEXT NOT NULL, 
	ledger_row BIGINT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (row_id)
);
INSERT INTO "seals" VALUES(1,1,'git_checkouts',1,'fdf734bcee66c283bd97547662972a1be2eb8616d183a8294c9735ac644004fa');
INSERT INTO "seals" VALUES(2,1,'git_cursors',1,'d63b219f807119daa1948e3e05cddc72acef6fce3a64fa6fb7a18e8464baa5c0');
INSERT INTO "seals" VALUES(3,2,'git_checkouts',2,'03bd7a49676b20ac60ddbb2d74ec03be40141eadd7a0c38c2603228a04396329');
INSERT INTO "seals" VALUES(4,2,'git_aliases',1,'27130dd1d40a9d912fd6c3ad773d8249b262accbf6c443e6765fc9af1af5beb3');
INSERT INTO "seals" VALUES(5,2,'git_rejections',1,'b566e43906be201acb109bd20e47fc4793921def575ac6cbdf7a15a8d18cab25');
INSERT INTO "seals" VALUES(6,2,'git_cursors',2,'aa06f06e4c534e6b61cab3f5c76f887f0a160b43f3102fbc1191ec5996e60878');
INSERT INTO "seals" VALUES(7,3,'git_checkouts',3,'368ef362df089c8c77becd7b75b1fa51ac8c18685f5bfdde56e25eb4a2c2fbd8');
INSERT INTO "seals" VALUES(8,3,'git_cursors',3,'825214c850c543472e3463aa76dc0b3b94e507fd05b6b695c2c93a7292d8c971');
INSERT INTO "seals" VALUES(9,3,'tag_log',1,'22e35345e4c01d98657c333e80ab673584ddd7a347c7fe2bd743d1b8807034ea');
CREATE TABLE serving_row_versions (
	row_id INTEGER NOT NULL, 
	valid_from INTEGER NOT NULL, 
	valid_to INTEGER, 
	document TEXT NOT NULL, 
	"row" BIGINT NOT NULL, 
	model TEXT NOT NULL, 
	hardware TEXT NOT NULL, 
	engine TEXT, 
	engine_version TEXT, 
	quantization TEXT, 
	kv_dtype TEXT, 
	tp BIGINT NOT NULL, 
	dp BIGINT NOT NULL, 
	ep BIGINT NOT NULL, 
	input_tokens DOUBLE NOT NULL, 
	output_tokens DOUBLE NOT NULL, 
	concurrency BIGINT, 
	request_rate DOUBLE, 
	ttft_ms DOUBLE, 
	tpot_ms DOUBLE, 
	output_tokens_per_s DOUBLE, 
	statistic TEXT, 
	measured_on TEXT, 
	PRIMARY KEY (row_id), 
	CONSTRAINT ck_serving_row_versions_range CHECK (valid_from >= 1 AND valid_to > valid_from), 
	CONSTRAINT ck_serving_row_versions_tp CHECK (tp > 0 AND tp BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_serving_row_versions_dp CHECK (dp > 0 AND dp BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_serving_row_versions_ep CHECK (ep > 0 AND ep BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_serving_row_versions_input_tokens CHECK (input_tokens > 0 AND input_tokens BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_serving_row_versions_output_tokens CHECK (output_tokens > 0 AND output_tokens BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_serving_row_versions_concurrency CHECK (concurrency > 0 AND concurrency BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_serving_row_versions_request_rate CHECK (request_rate > 0 AND request_rate BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_serving_row_versions_ttft_ms CHECK (ttft_ms > 0 AND ttft_ms BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_serving_row_versions_tpot_ms CHECK (tpot_ms > 0 AND tpot_ms BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_serving_row_versions_output_tokens_per_s CHECK (output_tokens_per_s > 0 AND output_tokens_per_s BETWEEN -1.7976931348623157e308 AND 1.7976931348623157e308), 
	CONSTRAINT ck_serving_row_versions_load CHECK (coalesce(concurrency, request_rate) IS NOT NULL), 
	CONSTRAINT ck_serving_row_versions_result CHECK (coalesce(ttft_ms, tpot_ms, output_tokens_per_s) IS NOT NULL)
);
INSERT INTO "serving_row_versions" VALUES(1,1,NULL,'measurements/runs',1,'llama','h100','vllm',NULL,NULL,NULL,1,1,1,256.0,256.0,1,NULL,23.0,7.53125,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(2,1,NULL,'measurements/runs',2,'unsized','h100','vllm',NULL,NULL,NULL,1,1,1,256.0,256.0,2,NULL,25.0,7.5625,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(3,1,NULL,'measurements/runs',3,'llama','h100','vllm',NULL,NULL,NULL,1,1,1,256.0,256.0,4,NULL,29.0,7.625,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(4,3,NULL,'measurements/runs',4,'unsized','h100','vllm',NULL,NULL,NULL,1,1,1,256.0,256.0,8,NULL,37.0,7.75,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(5,3,NULL,'measurements/runs',5,'llama','h100','vllm',NULL,NULL,NULL,1,1,1,256.0,256.0,16,NULL,53.0,8.0,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(6,3,NULL,'measurements/runs',6,'unsized','h100','vllm',NULL,NULL,NULL,1,1,1,256.0,256.0,32,NULL,85.0,8.5,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(7,3,NULL,'measurements/runs',7,'llama','h100','vllm',NULL,NULL,NULL,1,1,1,256.0,256.0,64,NULL,149.0,9.5,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(8,3,NULL,'measurements/runs',8,'unsized','h100','vllm',NULL,NULL,NULL,1,1,1,1024.0,256.0,1,NULL,47.0,7.625,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(9,3,NULL,'measurements/runs',9,'llama','h100','vllm',NULL,NULL,NULL,1,1,1,1024.0,256.0,2,NULL,55.0,7.75,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(10,3,NULL,'measurements/runs',10,'unsized','h100','vllm',NULL,NULL,NULL,1,1,1,1024.0,256.0,4,NULL,71.0,8.0,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(11,3,NULL,'measurements/runs',11,'llama','h100','vllm',NULL,NULL,NULL,1,1,1,1024.0,256.0,8,NULL,103.0,8.5,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(12,3,NULL,'measurements/runs',12,'unsized','h100','vllm',NULL,NULL,NULL,1,1,1,1024.0,256.0,16,NULL,167.0,9.5,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(13,3,NULL,'measurements/runs',13,'llama','h100','vllm',NULL,NULL,NULL,1,1,1,1024.0,256.0,32,NULL,295.0,11.5,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(14,3,NULL,'measurements/runs',14,'unsized','h100','vllm',NULL,NULL,NULL,1,1,1,1024.0,256.0,64,NULL,551.0,15.5,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(15,3,NULL,'measurements/runs',15,'llama','h100','vllm',NULL,NULL,NULL,1,1,1,2048.0,256.0,1,NULL,79.0,7.75,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(16,3,NULL,'measurements/runs',16,'unsized','h100','vllm',NULL,NULL,NULL,1,1,1,2048.0,256.0,2,NULL,95.0,8.0,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(17,3,NULL,'measurements/runs',17,'llama','h100','vllm',NULL,NULL,NULL,1,1,1,2048.0,256.0,4,NULL,127.0,8.5,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(18,3,NULL,'measurements/runs',18,'unsized','h100','vllm',NULL,NULL,NULL,1,1,1,2048.0,256.0,8,NULL,191.0,9.5,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(19,3,NULL,'measurements/runs',19,'llama','h100','vllm',NULL,NULL,NULL,1,1,1,2048.0,256.0,16,NULL,319.0,11.5,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(20,3,NULL,'measurements/runs',20,'unsized','h100','vllm',NULL,NULL,NULL,1,1,1,2048.0,256.0,32,NULL,575.0,15.5,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(21,3,NULL,'measurements/runs',21,'llama','h100','vllm',NULL,NULL,NULL,1,1,1,2048.0,256.0,64,NULL,1087.0,23.5,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(22,3,NULL,'measurements/runs',22,'unsized','h100','vllm',NULL,NULL,NULL,2,1,1,256.0,256.0,1,NULL,19.0,4.51562,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(23,3,NULL,'measurements/runs',23,'llama','h100','vllm',NULL,NULL,NULL,2,1,1,256.0,256.0,2,NULL,20.0,4.53125,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(24,3,NULL,'measurements/runs',24,'unsized','h100','vllm',NULL,NULL,NULL,2,1,1,256.0,256.0,4,NULL,22.0,4.5625,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(25,3,NULL,'measurements/runs',25,'llama','h100','vllm',NULL,NULL,NULL,2,1,1,256.0,256.0,8,NULL,26.0,4.625,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(26,3,NULL,'measurements/runs',26,'unsized','h100','vllm',NULL,NULL,NULL,2,1,1,256.0,256.0,16,NULL,34.0,4.75,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(27,3,NULL,'measurements/runs',27,'llama','h100','vllm',NULL,NULL,NULL,2,1,1,256.0,256.0,32,NULL,50.0,5.0,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(28,3,NULL,'measurements/runs',28,'unsized','h100','vllm',NULL,NULL,NULL,2,1,1,256.0,256.0,64,NULL,82.0,5.5,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(29,3,NULL,'measurements/runs',29,'llama','h100','vllm',NULL,NULL,NULL,2,1,1,1024.0,256.0,1,NULL,31.0,4.5625,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(30,3,NULL,'measurements/runs',30,'unsized','h100','vllm',NULL,NULL,NULL,2,1,1,1024.0,256.0,2,NULL,35.0,4.625,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(31,3,NULL,'measurements/runs',31,'llama','h100','vllm',NULL,NULL,NULL,2,1,1,1024.0,256.0,4,NULL,43.0,4.75,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(32,3,NULL,'measurements/runs',32,'unsized','h100','vllm',NULL,NULL,NULL,2,1,1,1024.0,256.0,8,NULL,59.0,5.0,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(33,3,NULL,'measurements/runs',33,'llama','h100','vllm',NULL,NULL,NULL,2,1,1,1024.0,256.0,16,NULL,91.0,5.5,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(34,3,NULL,'measurements/runs',34,'unsized','h100','vllm',NULL,NULL,NULL,2,1,1,1024.0,256.0,32,NULL,155.0,6.5,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(35,3,NULL,'measurements/runs',35,'llama','h100','vllm',NULL,NULL,NULL,2,1,1,1024.0,256.0,64,NULL,283.0,8.5,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(36,3,NULL,'measurements/runs',36,'unsized','h100','vllm',NULL,NULL,NULL,2,1,1,2048.0,256.0,1,NULL,47.0,4.625,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(37,3,NULL,'measurements/runs',37,'llama','h100','vllm',NULL,NULL,NULL,2,1,1,2048.0,256.0,2,NULL,55.0,4.75,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(38,3,NULL,'measurements/runs',38,'unsized','h100','vllm',NULL,NULL,NULL,2,1,1,2048.0,256.0,4,NULL,71.0,5.0,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(39,3,NULL,'measurements/runs',39,'llama','h100','vllm',NULL,NULL,NULL,2,1,1,2048.0,256.0,8,NULL,103.0,5.5,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(40,3,NULL,'measurements/runs',40,'unsized','h100','vllm',NULL,NULL,NULL,2,1,1,2048.0,256.0,16,NULL,167.0,6.5,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(41,3,NULL,'measurements/runs',41,'llama','h100','vllm',NULL,NULL,NULL,2,1,1,2048.0,256.0,32,NULL,295.0,8.5,NULL,NULL,NULL);
INSERT INTO "serving_row_versions" VALUES(42,3,NULL,'measurements/runs',42,'unsized','h100','vllm',NULL,NULL,NULL,2,1,1,2048.0,256.0,64,NULL,551.0,12.5,NULL,NULL,NULL);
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
CREATE INDEX ix_storage_class_versions_document ON storage_class_versions (document);
CREATE INDEX ix_storage_class_versions_name ON storage_class_versions (name);
CREATE INDEX ix_storage_class_versions_valid_to ON storage_class_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER storage_class_versions_guard_insert BEFORE INSERT ON storage_class_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM storage_class_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER storage_class_versions_guard_update BEFORE UPDATE ON storage_class_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."name" IS NOT OLD."name" OR NEW."read_bandwidth_mb_s" IS NOT OLD."read_bandwidth_mb_s" OR NEW."write_bandwidth_mb_s" IS NOT OLD."write_bandwidth_mb_s" OR NEW."base_latency_us" IS NOT OLD."base_latency_us" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER storage_class_versions_guard_delete BEFORE DELETE ON storage_class_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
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
CREATE INDEX ix_price_list_versions_document ON price_list_versions (document);
CREATE INDEX ix_price_list_versions_name ON price_list_versions (name);
CREATE INDEX ix_price_list_versions_valid_to ON price_list_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER price_list_versions_guard_insert BEFORE INSERT ON price_list_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM price_list_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER price_list_versions_guard_update BEFORE UPDATE ON price_list_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."name" IS NOT OLD."name" OR NEW."kind" IS NOT OLD."kind" OR NEW."currency" IS NOT OLD."currency" OR NEW."date" IS NOT OLD."date" OR NEW."source" IS NOT OLD."source" OR NEW."per_chip_hour" IS NOT OLD."per_chip_hour" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER price_list_versions_guard_delete BEFORE DELETE ON price_list_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_part_price_versions_document ON part_price_versions (document);
CREATE INDEX ix_part_price_versions_valid_to ON part_price_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER part_price_versions_guard_insert BEFORE INSERT ON part_price_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM part_price_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER part_price_versions_guard_update BEFORE UPDATE ON part_price_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."price_list" IS NOT OLD."price_list" OR NEW."part" IS NOT OLD."part" OR NEW."currency" IS NOT OLD."currency" OR NEW."per_chip_hour" IS NOT OLD."per_chip_hour" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER part_price_versions_guard_delete BEFORE DELETE ON part_price_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_coefficient_versions_document ON coefficient_versions (document);
CREATE INDEX ix_coefficient_versions_name ON coefficient_versions (name);
CREATE INDEX ix_coefficient_versions_valid_to ON coefficient_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE INDEX ix_coefficient_moves_document ON coefficient_moves (document);
CREATE INDEX ix_coefficient_moves_valid_to ON coefficient_moves (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER coefficient_moves_guard_insert BEFORE INSERT ON coefficient_moves WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM coefficient_moves WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER coefficient_moves_guard_update BEFORE UPDATE ON coefficient_moves WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."id" IS NOT OLD."id" OR NEW."move" IS NOT OLD."move" OR NEW."previous_id" IS NOT OLD."previous_id" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER coefficient_moves_guard_delete BEFORE DELETE ON coefficient_moves WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER coefficient_versions_guard_insert BEFORE INSERT ON coefficient_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM coefficient_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER coefficient_versions_guard_update BEFORE UPDATE ON coefficient_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."id" IS NOT OLD."id" OR NEW."set_name" IS NOT OLD."set_name" OR NEW."name" IS NOT OLD."name" OR NEW."scope" IS NOT OLD."scope" OR NEW."value" IS NOT OLD."value" OR NEW."units" IS NOT OLD."units" OR NEW."method" IS NOT OLD."method" OR NEW."fitted" IS NOT OLD."fitted" OR NEW."ci95_low" IS NOT OLD."ci95_low" OR NEW."ci95_high" IS NOT OLD."ci95_high" OR NEW."sources" IS NOT OLD."sources" OR NEW."rationale" IS NOT OLD."rationale" OR NEW."copied_from" IS NOT OLD."copied_from" OR NEW."supersedes" IS NOT OLD."supersedes" OR NEW."validated" IS NOT OLD."validated" OR NEW."unsupported" IS NOT OLD."unsupported" OR NEW."evidenced" IS NOT OLD."evidenced" OR NEW."transferred_from" IS NOT OLD."transferred_from" OR NEW."transfer_rule" IS NOT OLD."transfer_rule" OR NEW."fit_range" IS NOT OLD."fit_range" OR NEW."rate_basis" IS NOT OLD."rate_basis" OR NEW."kernel_impls" IS NOT OLD."kernel_impls" OR NEW."measured_on" IS NOT OLD."measured_on" OR NEW."measures" IS NOT OLD."measures" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER coefficient_versions_guard_delete BEFORE DELETE ON coefficient_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_coefficient_versions_id_valid_from ON coefficient_versions (id, valid_from);
CREATE INDEX ix_coefficient_moves_id_valid_from ON coefficient_moves (id, valid_from);
CREATE INDEX ix_coefficient_moves_previous_id_valid_from ON coefficient_moves (previous_id, valid_from);
CREATE INDEX ix_coefficient_versions_id_valid_to ON coefficient_versions (id, valid_to) WHERE valid_to IS NOT NULL;
CREATE INDEX ix_scenario_versions_document ON scenario_versions (document);
CREATE INDEX ix_scenario_versions_name ON scenario_versions (name);
CREATE INDEX ix_scenario_versions_valid_to ON scenario_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER scenario_versions_guard_insert BEFORE INSERT ON scenario_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM scenario_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER scenario_versions_guard_update BEFORE UPDATE ON scenario_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."name" IS NOT OLD."name" OR NEW."model" IS NOT OLD."model" OR NEW."coefficients" IS NOT OLD."coefficients" OR NEW."engine_kind" IS NOT OLD."engine_kind" OR NEW."engine_release" IS NOT OLD."engine_release" OR NEW."engine_version" IS NOT OLD."engine_version" OR NEW."workload_shape" IS NOT OLD."workload_shape" OR NEW."workload_trace" IS NOT OLD."workload_trace" OR NEW."workload_replay" IS NOT OLD."workload_replay" OR NEW."acceptance" IS NOT OLD."acceptance" OR NEW."routing" IS NOT OLD."routing" OR NEW."hardware" IS NOT OLD."hardware" OR NEW."fabric" IS NOT OLD."fabric" OR NEW."nodes" IS NOT OLD."nodes" OR NEW."gpus_per_node" IS NOT OLD."gpus_per_node" OR NEW."gpus_per_rack" IS NOT OLD."gpus_per_rack" OR NEW."storage" IS NOT OLD."storage" OR NEW."switch_groups" IS NOT OLD."switch_groups" OR NEW."uplink_oversubscription" IS NOT OLD."uplink_oversubscription" OR NEW."pools" IS NOT OLD."pools" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER scenario_versions_guard_delete BEFORE DELETE ON scenario_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_deployment_versions_document ON deployment_versions (document);
CREATE INDEX ix_deployment_versions_name ON deployment_versions (name);
CREATE INDEX ix_deployment_versions_valid_to ON deployment_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER deployment_versions_guard_insert BEFORE INSERT ON deployment_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM deployment_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER deployment_versions_guard_update BEFORE UPDATE ON deployment_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."name" IS NOT OLD."name" OR NEW."pools" IS NOT OLD."pools" OR NEW."offload" IS NOT OLD."offload" OR NEW."pd_transfer" IS NOT OLD."pd_transfer" OR NEW."router" IS NOT OLD."router" OR NEW."scenario" IS NOT OLD."scenario" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER deployment_versions_guard_delete BEFORE DELETE ON deployment_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_deployment_pool_versions_document ON deployment_pool_versions (document);
CREATE INDEX ix_deployment_pool_versions_valid_to ON deployment_pool_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER deployment_pool_versions_guard_insert BEFORE INSERT ON deployment_pool_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM deployment_pool_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER deployment_pool_versions_guard_update BEFORE UPDATE ON deployment_pool_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."deployment" IS NOT OLD."deployment" OR NEW."scenario" IS NOT OLD."scenario" OR NEW."pool" IS NOT OLD."pool" OR NEW."role" IS NOT OLD."role" OR NEW."nodes" IS NOT OLD."nodes" OR NEW."tp" IS NOT OLD."tp" OR NEW."pp" IS NOT OLD."pp" OR NEW."dp" IS NOT OLD."dp" OR NEW."ep" IS NOT OLD."ep" OR NEW."dp_local" IS NOT OLD."dp_local" OR NEW."pcp" IS NOT OLD."pcp" OR NEW."dcp" IS NOT OLD."dcp" OR NEW."enable_expert_parallel" IS NOT OLD."enable_expert_parallel" OR NEW."data_parallel_load_balancing" IS NOT OLD."data_parallel_load_balancing" OR NEW."quantization" IS NOT OLD."quantization" OR NEW."kv_cache_dtype" IS NOT OLD."kv_cache_dtype" OR NEW."block_size" IS NOT OLD."block_size" OR NEW."max_num_seqs" IS NOT OLD."max_num_seqs" OR NEW."max_num_batched_tokens" IS NOT OLD."max_num_batched_tokens" OR NEW."max_model_len" IS NOT OLD."max_model_len" OR NEW."kv_cache_memory_bytes" IS NOT OLD."kv_cache_memory_bytes" OR NEW."max_cudagraph_capture_size" IS NOT OLD."max_cudagraph_capture_size" OR NEW."prefix_cache_retention_interval" IS NOT OLD."prefix_cache_retention_interval" OR NEW."gpu_memory_utilization" IS NOT OLD."gpu_memory_utilization" OR NEW."watermark" IS NOT OLD."watermark" OR NEW."enable_prefix_caching" IS NOT OLD."enable_prefix_caching" OR NEW."enable_chunked_prefill" IS NOT OLD."enable_chunked_prefill" OR NEW."async_scheduling" IS NOT OLD."async_scheduling" OR NEW."disable_custom_all_reduce" IS NOT OLD."disable_custom_all_reduce" OR NEW."disable_cascade_attn" IS NOT OLD."disable_cascade_attn" OR NEW."all2all_backend" IS NOT OLD."all2all_backend" OR NEW."cudagraph_mode" IS NOT OLD."cudagraph_mode" OR NEW."speculative_method" IS NOT OLD."speculative_method" OR NEW."num_speculative_tokens" IS NOT OLD."num_speculative_tokens" OR NEW."engine" IS NOT OLD."engine" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER deployment_pool_versions_guard_delete BEFORE DELETE ON deployment_pool_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_evaluation_versions_document ON evaluation_versions (document);
CREATE INDEX ix_evaluation_versions_name ON evaluation_versions (name);
CREATE INDEX ix_evaluation_versions_valid_to ON evaluation_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER evaluation_versions_guard_insert BEFORE INSERT ON evaluation_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM evaluation_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER evaluation_versions_guard_update BEFORE UPDATE ON evaluation_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."name" IS NOT OLD."name" OR NEW."scenario" IS NOT OLD."scenario" OR NEW."harness" IS NOT OLD."harness" OR NEW."harness_version" IS NOT OLD."harness_version" OR NEW."engine_version" IS NOT OLD."engine_version" OR NEW."date" IS NOT OLD."date" OR NEW."points" IS NOT OLD."points" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER evaluation_versions_guard_delete BEFORE DELETE ON evaluation_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_evaluation_point_versions_document ON evaluation_point_versions (document);
CREATE INDEX ix_evaluation_point_versions_valid_to ON evaluation_point_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER evaluation_point_versions_guard_insert BEFORE INSERT ON evaluation_point_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM evaluation_point_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER evaluation_point_versions_guard_update BEFORE UPDATE ON evaluation_point_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."evaluation" IS NOT OLD."evaluation" OR NEW."scenario" IS NOT OLD."scenario" OR NEW."concurrency" IS NOT OLD."concurrency" OR NEW."completed_requests" IS NOT OLD."completed_requests" OR NEW."output_tokens_per_sec" IS NOT OLD."output_tokens_per_sec" OR NEW."input_tokens_per_sec" IS NOT OLD."input_tokens_per_sec" OR NEW."ttft_ms" IS NOT OLD."ttft_ms" OR NEW."itl_ms" IS NOT OLD."itl_ms" OR NEW."e2e_ms" IS NOT OLD."e2e_ms" OR NEW."mean_isl" IS NOT OLD."mean_isl" OR NEW."mean_osl" IS NOT OLD."mean_osl" OR NEW."preemptions" IS NOT OLD."preemptions" OR NEW."kv_utilization" IS NOT OLD."kv_utilization" OR NEW."prefix_cache_hit_rate" IS NOT OLD."prefix_cache_hit_rate" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER evaluation_point_versions_guard_delete BEFORE DELETE ON evaluation_point_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_measurement_versions_document ON measurement_versions (document);
CREATE INDEX ix_measurement_versions_name ON measurement_versions (name);
CREATE INDEX ix_measurement_versions_valid_to ON measurement_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER measurement_versions_guard_insert BEFORE INSERT ON measurement_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM measurement_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER measurement_versions_guard_update BEFORE UPDATE ON measurement_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."name" IS NOT OLD."name" OR NEW."type" IS NOT OLD."type" OR NEW."raw" IS NOT OLD."raw" OR NEW."sha256" IS NOT OLD."sha256" OR NEW."row_count" IS NOT OLD."row_count" OR NEW."tool" IS NOT OLD."tool" OR NEW."source" IS NOT OLD."source" OR NEW."licence" IS NOT OLD."licence" OR NEW."description" IS NOT OLD."description" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER measurement_versions_guard_delete BEFORE DELETE ON measurement_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_serving_row_versions_document ON serving_row_versions (document);
CREATE INDEX ix_serving_row_versions_valid_to ON serving_row_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER serving_row_versions_guard_insert BEFORE INSERT ON serving_row_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM serving_row_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER serving_row_versions_guard_update BEFORE UPDATE ON serving_row_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."row" IS NOT OLD."row" OR NEW."model" IS NOT OLD."model" OR NEW."hardware" IS NOT OLD."hardware" OR NEW."engine" IS NOT OLD."engine" OR NEW."engine_version" IS NOT OLD."engine_version" OR NEW."quantization" IS NOT OLD."quantization" OR NEW."kv_dtype" IS NOT OLD."kv_dtype" OR NEW."tp" IS NOT OLD."tp" OR NEW."dp" IS NOT OLD."dp" OR NEW."ep" IS NOT OLD."ep" OR NEW."input_tokens" IS NOT OLD."input_tokens" OR NEW."output_tokens" IS NOT OLD."output_tokens" OR NEW."concurrency" IS NOT OLD."concurrency" OR NEW."request_rate" IS NOT OLD."request_rate" OR NEW."ttft_ms" IS NOT OLD."ttft_ms" OR NEW."tpot_ms" IS NOT OLD."tpot_ms" OR NEW."output_tokens_per_s" IS NOT OLD."output_tokens_per_s" OR NEW."statistic" IS NOT OLD."statistic" OR NEW."measured_on" IS NOT OLD."measured_on" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER serving_row_versions_guard_delete BEFORE DELETE ON serving_row_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_collective_row_versions_document ON collective_row_versions (document);
CREATE INDEX ix_collective_row_versions_valid_to ON collective_row_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER collective_row_versions_guard_insert BEFORE INSERT ON collective_row_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM collective_row_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER collective_row_versions_guard_update BEFORE UPDATE ON collective_row_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."row" IS NOT OLD."row" OR NEW."hardware" IS NOT OLD."hardware" OR NEW."fabric" IS NOT OLD."fabric" OR NEW."operation" IS NOT OLD."operation" OR NEW."dtype" IS NOT OLD."dtype" OR NEW."ranks" IS NOT OLD."ranks" OR NEW."nodes" IS NOT OLD."nodes" OR NEW."bytes" IS NOT OLD."bytes" OR NEW."time_us" IS NOT OLD."time_us" OR NEW."kernel" IS NOT OLD."kernel" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER collective_row_versions_guard_delete BEFORE DELETE ON collective_row_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_gemm_row_versions_document ON gemm_row_versions (document);
CREATE INDEX ix_gemm_row_versions_valid_to ON gemm_row_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER gemm_row_versions_guard_insert BEFORE INSERT ON gemm_row_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM gemm_row_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER gemm_row_versions_guard_update BEFORE UPDATE ON gemm_row_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."row" IS NOT OLD."row" OR NEW."hardware" IS NOT OLD."hardware" OR NEW."dtype" IS NOT OLD."dtype" OR NEW."m" IS NOT OLD."m" OR NEW."n" IS NOT OLD."n" OR NEW."k" IS NOT OLD."k" OR NEW."time_us" IS NOT OLD."time_us" OR NEW."kernel" IS NOT OLD."kernel" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER gemm_row_versions_guard_delete BEFORE DELETE ON gemm_row_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER document_homes_guard_insert BEFORE INSERT ON document_homes WHEN EXISTS (SELECT 1 FROM document_homes WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER document_homes_guard_update BEFORE UPDATE ON document_homes WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER document_homes_guard_delete BEFORE DELETE ON document_homes WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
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
CREATE INDEX ix_review_versions_document ON review_versions (document);
CREATE INDEX ix_review_versions_name ON review_versions (name);
CREATE INDEX ix_review_versions_valid_to ON review_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER review_versions_guard_insert BEFORE INSERT ON review_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM review_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER review_versions_guard_update BEFORE UPDATE ON review_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."name" IS NOT OLD."name" OR NEW."kind" IS NOT OLD."kind" OR NEW."rule" IS NOT OLD."rule" OR NEW."subject" IS NOT OLD."subject" OR NEW."reason" IS NOT OLD."reason" OR NEW."author" IS NOT OLD."author" OR NEW."until" IS NOT OLD."until" OR NEW."seen" IS NOT OLD."seen" OR NEW."digests" IS NOT OLD."digests" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER review_versions_guard_delete BEFORE DELETE ON review_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE INDEX ix_model_versions_document ON model_versions (document);
CREATE INDEX ix_model_versions_name ON model_versions (name);
CREATE INDEX ix_model_versions_valid_to ON model_versions (valid_to) WHERE valid_to IS NOT NULL;
CREATE TRIGGER model_versions_guard_insert BEFORE INSERT ON model_versions WHEN NEW.valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log) OR EXISTS (SELECT 1 FROM model_versions WHERE row_id = NEW.row_id) BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER model_versions_guard_update BEFORE UPDATE ON model_versions WHEN OLD.valid_to IS NOT NULL OR NEW.valid_to IS NOT (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR NEW."row_id" IS NOT OLD."row_id" OR NEW."valid_from" IS NOT OLD."valid_from" OR NEW."document" IS NOT OLD."document" OR NEW."name" IS NOT OLD."name" OR NEW."provider" IS NOT OLD."provider" OR NEW."repo" IS NOT OLD."repo" OR NEW."source_revision" IS NOT OLD."source_revision" OR NEW."retrieved" IS NOT OLD."retrieved" OR NEW."licence_id" IS NOT OLD."licence_id" OR NEW."licence_evidence" IS NOT OLD."licence_evidence" OR NEW."config_sha256" IS NOT OLD."config_sha256" OR NEW."config_json" IS NOT OLD."config_json" OR NEW."graph_digest" IS NOT OLD."graph_digest" OR NEW."source_path" IS NOT OLD."source_path" OR NEW."shard_index" IS NOT OLD."shard_index" OR NEW."headers" IS NOT OLD."headers" OR NEW."drafters" IS NOT OLD."drafters" OR NEW."targets" IS NOT OLD."targets" OR NEW."sizes" IS NOT OLD."sizes" OR NEW."side_files" IS NOT OLD."side_files" OR NEW."pattern_order" IS NOT OLD."pattern_order" BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE TRIGGER model_versions_guard_delete BEFORE DELETE ON model_versions WHEN 1 BEGIN SELECT RAISE(ABORT, 'the registry is append-only: change the YAML and run registry ingest'); END;
CREATE VIEW chips AS SELECT chip_versions.name, chip_versions.provenance, chip_versions.tflops_peak, chip_versions.tflops_fp8, chip_versions.tflops_nvfp4, chip_versions.bw_peak_tb_s, chip_versions.memory_gib, chip_versions.intra_node_bw_gb_s, chip_versions.sm_count, chip_versions.compute_capability, chip_versions.gpus_per_node, chip_versions.gpus_per_rack, chip_versions.intra_rack_bw_gb_s, nullif(substr(CASE WHEN (substr(chip_versions.compute_capability_label, 1, 9) = 'measured:') THEN ',ComputeCapability' ELSE '' END || CASE WHEN (substr(chip_versions.gpus_per_node_label, 1, 9) = 'measured:') THEN ',GPUsPerNode' ELSE '' END || CASE WHEN (substr(chip_versions.gpus_per_rack_label, 1, 9) = 'measured:') THEN ',GPUsPerRack' ELSE '' END || CASE WHEN (substr(chip_versions.memory_gib_label, 1, 9) = 'measured:') THEN ',MemoryGiB' ELSE '' END || CASE WHEN (substr(chip_versions.sm_count_label, 1, 9) = 'measured:') THEN ',SMCount' ELSE '' END, 2), '') AS measured_keys, chip_versions.valid_from AS revision 
FROM chip_versions 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW chip_history AS SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CASE WHEN (version.valid_from = version.previous_end) THEN CAST('changed' AS TEXT) ELSE CAST('added' AS TEXT) END AS change, version.name, version.provenance, version.tflops_peak, version.tflops_fp8, version.tflops_nvfp4, version.bw_peak_tb_s, version.memory_gib, version.intra_node_bw_gb_s, version.sm_count, version.compute_capability, version.gpus_per_node, version.gpus_per_rack, version.intra_rack_bw_gb_s, nullif(substr(CASE WHEN (substr(version.compute_capability_label, 1, 9) = 'measured:') THEN ',ComputeCapability' ELSE '' END || CASE WHEN (substr(version.gpus_per_node_label, 1, 9) = 'measured:') THEN ',GPUsPerNode' ELSE '' END || CASE WHEN (substr(version.gpus_per_rack_label, 1, 9) = 'measured:') THEN ',GPUsPerRack' ELSE '' END || CASE WHEN (substr(version.memory_gib_label, 1, 9) = 'measured:') THEN ',MemoryGiB' ELSE '' END || CASE WHEN (substr(version.sm_count_label, 1, 9) = 'measured:') THEN ',SMCount' ELSE '' END, 2), '') AS measured_keys 
FROM (SELECT chip_versions.row_id AS row_id, chip_versions.valid_from AS valid_from, chip_versions.valid_to AS valid_to, chip_versions.document AS document, chip_versions.name AS name, chip_versions.folded_name AS folded_name, chip_versions.provenance AS provenance, chip_versions.tflops_peak AS tflops_peak, chip_versions.tflops_fp8 AS tflops_fp8, chip_versions.tflops_nvfp4 AS tflops_nvfp4, chip_versions.bw_peak_tb_s AS bw_peak_tb_s, chip_versions.memory_gib AS memory_gib, chip_versions.intra_node_bw_gb_s AS intra_node_bw_gb_s, chip_versions.sm_count AS sm_count, chip_versions.compute_capability AS compute_capability, chip_versions.gpus_per_node AS gpus_per_node, chip_versions.gpus_per_rack AS gpus_per_rack, chip_versions.intra_rack_bw_gb_s AS intra_rack_bw_gb_s, chip_versions.tflops_peak_label AS tflops_peak_label, chip_versions.tflops_fp8_label AS tflops_fp8_label, chip_versions.tflops_nvfp4_label AS tflops_nvfp4_label, chip_versions.bw_peak_tb_s_label AS bw_peak_tb_s_label, chip_versions.intra_node_bw_gb_s_label AS intra_node_bw_gb_s_label, chip_versions.intra_rack_bw_gb_s_label AS intra_rack_bw_gb_s_label, chip_versions.memory_gib_label AS memory_gib_label, chip_versions.sm_count_label AS sm_count_label, chip_versions.gpus_per_node_label AS gpus_per_node_label, chip_versions.gpus_per_rack_label AS gpus_per_rack_label, chip_versions.compute_capability_label AS compute_capability_label, lag(chip_versions.valid_to) OVER (PARTITION BY chip_versions.name ORDER BY chip_versions.row_id) AS previous_end, lead(chip_versions.valid_from) OVER (PARTITION BY chip_versions.name ORDER BY chip_versions.row_id) AS next_start 
FROM chip_versions) AS version JOIN revision_log ON revision_log.revision = version.valid_from 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) UNION ALL SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CAST('removed' AS TEXT) AS change, version.name, absent.provenance, absent.tflops_peak, absent.tflops_fp8, absent.tflops_nvfp4, absent.bw_peak_tb_s, absent.memory_gib, absent.intra_node_bw_gb_s, absent.sm_count, absent.compute_capability, absent.gpus_per_node, absent.gpus_per_rack, absent.intra_rack_bw_gb_s, nullif(substr(CASE WHEN (substr(absent.compute_capability_label, 1, 9) = 'measured:') THEN ',ComputeCapability' ELSE '' END || CASE WHEN (substr(absent.gpus_per_node_label, 1, 9) = 'measured:') THEN ',GPUsPerNode' ELSE '' END || CASE WHEN (substr(absent.gpus_per_rack_label, 1, 9) = 'measured:') THEN ',GPUsPerRack' ELSE '' END || CASE WHEN (substr(absent.memory_gib_label, 1, 9) = 'measured:') THEN ',MemoryGiB' ELSE '' END || CASE WHEN (substr(absent.sm_count_label, 1, 9) = 'measured:') THEN ',SMCount' ELSE '' END, 2), '') AS measured_keys 
FROM (SELECT chip_versions.row_id AS row_id, chip_versions.valid_from AS valid_from, chip_versions.valid_to AS valid_to, chip_versions.document AS document, chip_versions.name AS name, chip_versions.folded_name AS folded_name, chip_versions.provenance AS provenance, chip_versions.tflops_peak AS tflops_peak, chip_versions.tflops_fp8 AS tflops_fp8, chip_versions.tflops_nvfp4 AS tflops_nvfp4, chip_versions.bw_peak_tb_s AS bw_peak_tb_s, chip_versions.memory_gib AS memory_gib, chip_versions.intra_node_bw_gb_s AS intra_node_bw_gb_s, chip_versions.sm_count AS sm_count, chip_versions.compute_capability AS compute_capability, chip_versions.gpus_per_node AS gpus_per_node, chip_versions.gpus_per_rack AS gpus_per_rack, chip_versions.intra_rack_bw_gb_s AS intra_rack_bw_gb_s, chip_versions.tflops_peak_label AS tflops_peak_label, chip_versions.tflops_fp8_label AS tflops_fp8_label, chip_versions.tflops_nvfp4_label AS tflops_nvfp4_label, chip_versions.bw_peak_tb_s_label AS bw_peak_tb_s_label, chip_versions.intra_node_bw_gb_s_label AS intra_node_bw_gb_s_label, chip_versions.intra_rack_bw_gb_s_label AS intra_rack_bw_gb_s_label, chip_versions.memory_gib_label AS memory_gib_label, chip_versions.sm_count_label AS sm_count_label, chip_versions.gpus_per_node_label AS gpus_per_node_label, chip_versions.gpus_per_rack_label AS gpus_per_rack_label, chip_versions.compute_capability_label AS compute_capability_label, lag(chip_versions.valid_to) OVER (PARTITION BY chip_versions.name ORDER BY chip_versions.row_id) AS previous_end, lead(chip_versions.valid_from) OVER (PARTITION BY chip_versions.name ORDER BY chip_versions.row_id) AS next_start 
FROM chip_versions) AS version JOIN revision_log ON revision_log.revision = version.valid_to LEFT OUTER JOIN chip_versions AS absent ON absent.row_id = 0 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) AND coalesce(version.next_start, 0) != version.valid_to ORDER BY 1;
CREATE VIEW fabrics AS SELECT fabric_versions.name, fabric_versions.provenance, fabric_versions.inter_node_bw_gb_s, fabric_versions.rdma, fabric_versions.valid_from AS revision 
FROM fabric_versions 
WHERE fabric_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(fabric_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW fabric_history AS SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CASE WHEN (version.valid_from = version.previous_end) THEN CAST('changed' AS TEXT) ELSE CAST('added' AS TEXT) END AS change, version.name, version.provenance, version.inter_node_bw_gb_s, version.rdma 
FROM (SELECT fabric_versions.row_id AS row_id, fabric_versions.valid_from AS valid_from, fabric_versions.valid_to AS valid_to, fabric_versions.document AS document, fabric_versions.name AS name, fabric_versions.provenance AS provenance, fabric_versions.inter_node_bw_gb_s AS inter_node_bw_gb_s, fabric_versions.rdma AS rdma, fabric_versions.inter_node_bw_gb_s_label AS inter_node_bw_gb_s_label, fabric_versions.rdma_label AS rdma_label, lag(fabric_versions.valid_to) OVER (PARTITION BY fabric_versions.name ORDER BY fabric_versions.row_id) AS previous_end, lead(fabric_versions.valid_from) OVER (PARTITION BY fabric_versions.name ORDER BY fabric_versions.row_id) AS next_start 
FROM fabric_versions) AS version JOIN revision_log ON revision_log.revision = version.valid_from 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) UNION ALL SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CAST('removed' AS TEXT) AS change, version.name, absent.provenance, absent.inter_node_bw_gb_s, absent.rdma 
FROM (SELECT fabric_versions.row_id AS row_id, fabric_versions.valid_from AS valid_from, fabric_versions.valid_to AS valid_to, fabric_versions.document AS document, fabric_versions.name AS name, fabric_versions.provenance AS provenance, fabric_versions.inter_node_bw_gb_s AS inter_node_bw_gb_s, fabric_versions.rdma AS rdma, fabric_versions.inter_node_bw_gb_s_label AS inter_node_bw_gb_s_label, fabric_versions.rdma_label AS rdma_label, lag(fabric_versions.valid_to) OVER (PARTITION BY fabric_versions.name ORDER BY fabric_versions.row_id) AS previous_end, lead(fabric_versions.valid_from) OVER (PARTITION BY fabric_versions.name ORDER BY fabric_versions.row_id) AS next_start 
FROM fabric_versions) AS version JOIN revision_log ON revision_log.revision = version.valid_to LEFT OUTER JOIN fabric_versions AS absent ON absent.row_id = 0 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) AND coalesce(version.next_start, 0) != version.valid_to ORDER BY 1;
CREATE VIEW storage_classes AS SELECT storage_class_versions.name, storage_class_versions.read_bandwidth_mb_s, storage_class_versions.write_bandwidth_mb_s, storage_class_versions.base_latency_us, storage_class_versions.valid_from AS revision 
FROM storage_class_versions 
WHERE storage_class_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(storage_class_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW storage_class_history AS SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CASE WHEN (version.valid_from = version.previous_end) THEN CAST('changed' AS TEXT) ELSE CAST('added' AS TEXT) END AS change, version.name, version.read_bandwidth_mb_s, version.write_bandwidth_mb_s, version.base_latency_us 
FROM (SELECT storage_class_versions.row_id AS row_id, storage_class_versions.valid_from AS valid_from, storage_class_versions.valid_to AS valid_to, storage_class_versions.document AS document, storage_class_versions.name AS name, storage_class_versions.read_bandwidth_mb_s AS read_bandwidth_mb_s, storage_class_versions.write_bandwidth_mb_s AS write_bandwidth_mb_s, storage_class_versions.base_latency_us AS base_latency_us, lag(storage_class_versions.valid_to) OVER (PARTITION BY storage_class_versions.name ORDER BY storage_class_versions.row_id) AS previous_end, lead(storage_class_versions.valid_from) OVER (PARTITION BY storage_class_versions.name ORDER BY storage_class_versions.row_id) AS next_start 
FROM storage_class_versions) AS version JOIN revision_log ON revision_log.revision = version.valid_from 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) UNION ALL SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CAST('removed' AS TEXT) AS change, version.name, absent.read_bandwidth_mb_s, absent.write_bandwidth_mb_s, absent.base_latency_us 
FROM (SELECT storage_class_versions.row_id AS row_id, storage_class_versions.valid_from AS valid_from, storage_class_versions.valid_to AS valid_to, storage_class_versions.document AS document, storage_class_versions.name AS name, storage_class_versions.read_bandwidth_mb_s AS read_bandwidth_mb_s, storage_class_versions.write_bandwidth_mb_s AS write_bandwidth_mb_s, storage_class_versions.base_latency_us AS base_latency_us, lag(storage_class_versions.valid_to) OVER (PARTITION BY storage_class_versions.name ORDER BY storage_class_versions.row_id) AS previous_end, lead(storage_class_versions.valid_from) OVER (PARTITION BY storage_class_versions.name ORDER BY storage_class_versions.row_id) AS next_start 
FROM storage_class_versions) AS version JOIN revision_log ON revision_log.revision = version.valid_to LEFT OUTER JOIN storage_class_versions AS absent ON absent.row_id = 0 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) AND coalesce(version.next_start, 0) != version.valid_to ORDER BY 1;
CREATE VIEW packages AS SELECT package_versions.name, package_versions.title, package_versions.preliminary, package_versions.valid_from AS revision 
FROM package_versions 
WHERE package_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW package_history AS SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CASE WHEN (version.valid_from = version.previous_end) THEN CAST('changed' AS TEXT) ELSE CAST('added' AS TEXT) END AS change, version.name, version.title, version.preliminary, version.figures, version.sources 
FROM (SELECT package_versions.row_id AS row_id, package_versions.valid_from AS valid_from, package_versions.valid_to AS valid_to, package_versions.document AS document, package_versions.name AS name, package_versions.title AS title, package_versions.preliminary AS preliminary, package_versions.sources AS sources, package_versions.figures AS figures, lag(package_versions.valid_to) OVER (PARTITION BY package_versions.name ORDER BY package_versions.row_id) AS previous_end, lead(package_versions.valid_from) OVER (PARTITION BY package_versions.name ORDER BY package_versions.row_id) AS next_start 
FROM package_versions) AS version JOIN revision_log ON revision_log.revision = version.valid_from 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) UNION ALL SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CAST('removed' AS TEXT) AS change, version.name, absent.title, absent.preliminary, absent.figures, absent.sources 
FROM (SELECT package_versions.row_id AS row_id, package_versions.valid_from AS valid_from, package_versions.valid_to AS valid_to, package_versions.document AS document, package_versions.name AS name, package_versions.title AS title, package_versions.preliminary AS preliminary, package_versions.sources AS sources, package_versions.figures AS figures, lag(package_versions.valid_to) OVER (PARTITION BY package_versions.name ORDER BY package_versions.row_id) AS previous_end, lead(package_versions.valid_from) OVER (PARTITION BY package_versions.name ORDER BY package_versions.row_id) AS next_start 
FROM package_versions) AS version JOIN revision_log ON revision_log.revision = version.valid_to LEFT OUTER JOIN package_versions AS absent ON absent.row_id = 0 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) AND coalesce(version.next_start, 0) != version.valid_to ORDER BY 1;
CREATE VIEW package_figures AS SELECT package_figure_versions.package, package_figure_versions."key", package_figure_versions.value, package_figure_versions.text_value, package_figure_versions.status, package_figure_versions.preliminary, package_figure_versions.source, package_figure_versions.cite, package_figure_versions.valid_from AS revision, package_figure_versions.unit, package_figure_versions.note 
FROM package_figure_versions 
WHERE package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW coefficients AS SELECT coefficient_versions.id, coefficient_versions.set_name, coefficient_versions.name, coefficient_versions.scope, coefficient_versions.value, coefficient_versions.units, coefficient_versions.method, coefficient_versions.fitted, coefficient_versions.evidenced, coefficient_versions.ci95_low, coefficient_versions.ci95_high, coefficient_versions.rationale, coefficient_versions.copied_from, coefficient_versions.supersedes, (SELECT coefficient_positions.position 
FROM coefficient_positions 
WHERE coefficient_positions.id = coefficient_versions.id AND coefficient_positions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(coefficient_positions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS position, coefficient_versions.valid_from AS revision, coefficient_versions.transferred_from, coefficient_versions.transfer_rule, coefficient_versions.fit_range, coefficient_versions.rate_basis, coefficient_versions.kernel_impls, coefficient_versions.measured_on, coefficient_versions.measures 
FROM coefficient_versions 
WHERE coefficient_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(coefficient_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW chip_coefficients AS SELECT chip_versions.name AS chip, coefficient_versions.id, coefficient_versions.set_name, coefficient_versions.name, coefficient_versions.scope, coefficient_versions.value, coefficient_versions.units, coefficient_versions.method, coefficient_versions.fitted, coefficient_versions.evidenced, coefficient_versions.ci95_low, coefficient_versions.ci95_high, coefficient_versions.rationale, coefficient_versions.copied_from, coefficient_versions.supersedes, (SELECT coefficient_positions.position 
FROM coefficient_positions 
WHERE coefficient_positions.id = coefficient_versions.id AND coefficient_positions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(coefficient_positions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS position, coefficient_versions.valid_from AS revision, coefficient_versions.transferred_from, coefficient_versions.transfer_rule, coefficient_versions.fit_range, coefficient_versions.rate_basis, coefficient_versions.kernel_impls, coefficient_versions.measured_on, coefficient_versions.measures 
FROM chip_versions JOIN coefficient_hardware ON coefficient_hardware.hardware = chip_versions.folded_name AND coefficient_hardware.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(coefficient_hardware.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) JOIN coefficient_versions ON coefficient_versions.id = coefficient_hardware.id AND coefficient_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(coefficient_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) UNION ALL SELECT chip_versions.name AS chip, coefficient_versions.id, coefficient_versions.set_name, coefficient_versions.name, coefficient_versions.scope, coefficient_versions.value, coefficient_versions.units, coefficient_versions.method, coefficient_versions.fitted, coefficient_versions.evidenced, coefficient_versions.ci95_low, coefficient_versions.ci95_high, coefficient_versions.rationale, coefficient_versions.copied_from, coefficient_versions.supersedes, (SELECT coefficient_positions.position 
FROM coefficient_positions 
WHERE coefficient_positions.id = coefficient_versions.id AND coefficient_positions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(coefficient_positions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS position, coefficient_versions.valid_from AS revision, coefficient_versions.transferred_from, coefficient_versions.transfer_rule, coefficient_versions.fit_range, coefficient_versions.rate_basis, coefficient_versions.kernel_impls, coefficient_versions.measured_on, coefficient_versions.measures 
FROM chip_versions JOIN coefficient_hardware ON coefficient_hardware.hardware = '' AND coefficient_hardware.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(coefficient_hardware.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) JOIN coefficient_versions ON coefficient_versions.id = coefficient_hardware.id AND coefficient_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(coefficient_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW coefficient_scopes AS SELECT coefficient_versions.id AS coefficient_id, dimension."key" AS dimension, CAST(item.value AS TEXT) AS value 
FROM coefficient_versions JOIN json_each(coefficient_versions.scope) AS dimension ON 1 = 1 JOIN json_each(dimension.value) AS item ON 1 = 1 
WHERE coefficient_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(coefficient_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW coefficient_sources AS SELECT coefficient_versions.id AS coefficient_id, json_extract(item.value, '$.' || 'kind') AS kind, json_extract(item.value, '$.' || 'cite') AS cite, json_extract(item.value, '$.' || 'role') AS role 
FROM coefficient_versions JOIN json_each(coefficient_versions.sources) AS item ON 1 = 1 
WHERE coefficient_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(coefficient_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW coefficient_history AS SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CASE WHEN (older.row_id IS NOT NULL) THEN CAST('changed' AS TEXT) ELSE CAST('added' AS TEXT) END AS change, newer.set_name, newer.name, newer.scope, newer.value, older.value AS previous_value, newer.units, older.units AS previous_units, newer.method, older.method AS previous_method, newer.fitted, newer.ci95_low, newer.ci95_high, newer.rationale, newer.sources, newer.id, older.scope AS previous_scope, newer.transferred_from, newer.transfer_rule, newer.fit_range, newer.rate_basis, newer.kernel_impls, newer.measured_on, newer.measures 
FROM coefficient_versions AS newer JOIN revision_log ON revision_log.revision = newer.valid_from LEFT OUTER JOIN coefficient_moves AS got ON got.id = newer.id AND got.valid_from = revision_log.revision AND got.move != 'reordered' LEFT OUTER JOIN coefficient_moves AS left_behind ON left_behind.previous_id = newer.id AND left_behind.valid_from = revision_log.revision AND left_behind.move != 'reordered' LEFT OUTER JOIN coefficient_versions AS older ON older.id = coalesce(got.previous_id, CASE WHEN (left_behind.id IS NULL) THEN newer.id END) AND older.valid_to = newer.valid_from 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) AND coalesce(got.move, '') != 'renumbered' UNION ALL SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CAST('removed' AS TEXT) AS change, older.set_name, older.name, older.scope, newer.value, older.value AS previous_value, newer.units, older.units AS previous_units, newer.method, older.method AS previous_method, newer.fitted, newer.ci95_low, newer.ci95_high, newer.rationale, newer.sources, older.id, older.scope AS previous_scope, newer.transferred_from, newer.transfer_rule, newer.fit_range, newer.rate_basis, newer.kernel_impls, newer.measured_on, newer.measures 
FROM coefficient_versions AS older JOIN revision_log ON revision_log.revision = older.valid_to LEFT OUTER JOIN coefficient_moves AS got ON got.id = older.id AND got.valid_from = revision_log.revision AND got.move != 'reordered' LEFT OUTER JOIN coefficient_moves AS left_behind ON left_behind.previous_id = older.id AND left_behind.valid_from = revision_log.revision AND left_behind.move != 'reordered' LEFT OUTER JOIN coefficient_versions AS newer ON newer.id = older.id AND newer.valid_from = older.valid_to AND got.id IS NULL 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) AND newer.row_id IS NULL AND left_behind.id IS NULL UNION ALL SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CAST('reordered' AS TEXT) AS change, version.set_name, version.name, version.scope, version.value, version.value AS previous_value, version.units, version.units AS previous_units, version.method, version.method AS previous_method, version.fitted, version.ci95_low, version.ci95_high, version.rationale, version.sources, version.id, version.scope AS previous_scope, version.transferred_from, version.transfer_rule, version.fit_range, version.rate_basis, version.kernel_impls, version.measured_on, version.measures 
FROM coefficient_moves JOIN revision_log ON revision_log.revision = coefficient_moves.valid_from LEFT OUTER JOIN coefficient_versions AS version ON version.id = coefficient_moves.id AND version.valid_from = (SELECT max(any_version.valid_from) AS max_1 
FROM coefficient_versions AS any_version 
WHERE any_version.id = coefficient_moves.id AND any_version.valid_from <= coefficient_moves.valid_from) 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) AND coefficient_moves.move = 'reordered' ORDER BY 1;
CREATE VIEW models AS SELECT model_versions.name, model_versions.repo, model_versions.source_revision, (SELECT model_size_cache.model_type 
FROM model_size_cache 
WHERE model_size_cache.row_id = model_versions.row_id) AS model_type, (SELECT model_size_cache.parameters 
FROM model_size_cache 
WHERE model_size_cache.row_id = model_versions.row_id) AS parameters, (SELECT model_size_cache.layers 
FROM model_size_cache 
WHERE model_size_cache.row_id = model_versions.row_id) AS layers, (SELECT model_size_cache.hidden_size 
FROM model_size_cache 
WHERE model_size_cache.row_id = model_versions.row_id) AS hidden_size, (SELECT model_size_cache.num_heads 
FROM model_size_cache 
WHERE model_size_cache.row_id = model_versions.row_id) AS num_heads, (SELECT model_size_cache.num_kv_heads 
FROM model_size_cache 
WHERE model_size_cache.row_id = model_versions.row_id) AS num_kv_heads, (SELECT model_size_cache.head_dim 
FROM model_size_cache 
WHERE model_size_cache.row_id = model_versions.row_id) AS head_dim, (SELECT model_size_cache.vocab_size 
FROM model_size_cache 
WHERE model_size_cache.row_id = model_versions.row_id) AS vocab_size, model_versions.valid_from AS revision, (SELECT model_size_cache.stored_bytes 
FROM model_size_cache 
WHERE model_size_cache.row_id = model_versions.row_id) AS stored_bytes, (SELECT model_size_cache.active_parameters 
FROM model_size_cache 
WHERE model_size_cache.row_id = model_versions.row_id) AS active_parameters, (SELECT model_size_cache.stored_format 
FROM model_size_cache 
WHERE model_size_cache.row_id = model_versions.row_id) AS stored_format, (SELECT model_size_cache.kv_dtype 
FROM model_size_cache 
WHERE model_size_cache.row_id = model_versions.row_id) AS kv_dtype, (SELECT model_size_cache.vision_parameters 
FROM model_size_cache 
WHERE model_size_cache.row_id = model_versions.row_id) AS vision_parameters, (SELECT model_size_cache.sizes_from 
FROM model_size_cache 
WHERE model_size_cache.row_id = model_versions.row_id) AS sizes_from 
FROM model_versions 
WHERE model_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(model_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW model_history AS SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CASE WHEN (version.valid_from = version.previous_end) THEN CAST('changed' AS TEXT) ELSE CAST('added' AS TEXT) END AS change, version.name, version.repo, version.source_revision, (SELECT model_size_cache.model_type 
FROM model_size_cache 
WHERE model_size_cache.row_id = version.row_id) AS model_type, (SELECT model_size_cache.parameters 
FROM model_size_cache 
WHERE model_size_cache.row_id = version.row_id) AS parameters, (SELECT model_size_cache.layers 
FROM model_size_cache 
WHERE model_size_cache.row_id = version.row_id) AS layers, (SELECT model_size_cache.hidden_size 
FROM model_size_cache 
WHERE model_size_cache.row_id = version.row_id) AS hidden_size, (SELECT model_size_cache.num_heads 
FROM model_size_cache 
WHERE model_size_cache.row_id = version.row_id) AS num_heads, (SELECT model_size_cache.num_kv_heads 
FROM model_size_cache 
WHERE model_size_cache.row_id = version.row_id) AS num_kv_heads, (SELECT model_size_cache.head_dim 
FROM model_size_cache 
WHERE model_size_cache.row_id = version.row_id) AS head_dim, (SELECT model_size_cache.vocab_size 
FROM model_size_cache 
WHERE model_size_cache.row_id = version.row_id) AS vocab_size, (SELECT model_size_cache.stored_bytes 
FROM model_size_cache 
WHERE model_size_cache.row_id = version.row_id) AS stored_bytes, (SELECT model_size_cache.active_parameters 
FROM model_size_cache 
WHERE model_size_cache.row_id = version.row_id) AS active_parameters, (SELECT model_size_cache.stored_format 
FROM model_size_cache 
WHERE model_size_cache.row_id = version.row_id) AS stored_format, (SELECT model_size_cache.kv_dtype 
FROM model_size_cache 
WHERE model_size_cache.row_id = version.row_id) AS kv_dtype, (SELECT model_size_cache.vision_parameters 
FROM model_size_cache 
WHERE model_size_cache.row_id = version.row_id) AS vision_parameters, (SELECT model_size_cache.sizes_from 
FROM model_size_cache 
WHERE model_size_cache.row_id = version.row_id) AS sizes_from 
FROM (SELECT model_versions.row_id AS row_id, model_versions.valid_from AS valid_from, model_versions.valid_to AS valid_to, model_versions.document AS document, model_versions.name AS name, model_versions.provider AS provider, model_versions.repo AS repo, model_versions.source_revision AS source_revision, model_versions.retrieved AS retrieved, model_versions.licence_id AS licence_id, model_versions.licence_evidence AS licence_evidence, model_versions.config_sha256 AS config_sha256, model_versions.config_json AS config_json, model_versions.graph_digest AS graph_digest, model_versions.source_path AS source_path, model_versions.shard_index AS shard_index, model_versions.headers AS headers, model_versions.drafters AS drafters, model_versions.targets AS targets, model_versions.sizes AS sizes, model_versions.side_files AS side_files, model_versions.pattern_order AS pattern_order, lag(model_versions.valid_to) OVER (PARTITION BY model_versions.name ORDER BY model_versions.row_id) AS previous_end, lead(model_versions.valid_from) OVER (PARTITION BY model_versions.name ORDER BY model_versions.row_id) AS next_start 
FROM model_versions) AS version JOIN revision_log ON revision_log.revision = version.valid_from 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) UNION ALL SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CAST('removed' AS TEXT) AS change, version.name, absent.repo, absent.source_revision, (SELECT model_size_cache.model_type 
FROM model_size_cache 
WHERE model_size_cache.row_id = absent.row_id) AS model_type, (SELECT model_size_cache.parameters 
FROM model_size_cache 
WHERE model_size_cache.row_id = absent.row_id) AS parameters, (SELECT model_size_cache.layers 
FROM model_size_cache 
WHERE model_size_cache.row_id = absent.row_id) AS layers, (SELECT model_size_cache.hidden_size 
FROM model_size_cache 
WHERE model_size_cache.row_id = absent.row_id) AS hidden_size, (SELECT model_size_cache.num_heads 
FROM model_size_cache 
WHERE model_size_cache.row_id = absent.row_id) AS num_heads, (SELECT model_size_cache.num_kv_heads 
FROM model_size_cache 
WHERE model_size_cache.row_id = absent.row_id) AS num_kv_heads, (SELECT model_size_cache.head_dim 
FROM model_size_cache 
WHERE model_size_cache.row_id = absent.row_id) AS head_dim, (SELECT model_size_cache.vocab_size 
FROM model_size_cache 
WHERE model_size_cache.row_id = absent.row_id) AS vocab_size, (SELECT model_size_cache.stored_bytes 
FROM model_size_cache 
WHERE model_size_cache.row_id = absent.row_id) AS stored_bytes, (SELECT model_size_cache.active_parameters 
FROM model_size_cache 
WHERE model_size_cache.row_id = absent.row_id) AS active_parameters, (SELECT model_size_cache.stored_format 
FROM model_size_cache 
WHERE model_size_cache.row_id = absent.row_id) AS stored_format, (SELECT model_size_cache.kv_dtype 
FROM model_size_cache 
WHERE model_size_cache.row_id = absent.row_id) AS kv_dtype, (SELECT model_size_cache.vision_parameters 
FROM model_size_cache 
WHERE model_size_cache.row_id = absent.row_id) AS vision_parameters, (SELECT model_size_cache.sizes_from 
FROM model_size_cache 
WHERE model_size_cache.row_id = absent.row_id) AS sizes_from 
FROM (SELECT model_versions.row_id AS row_id, model_versions.valid_from AS valid_from, model_versions.valid_to AS valid_to, model_versions.document AS document, model_versions.name AS name, model_versions.provider AS provider, model_versions.repo AS repo, model_versions.source_revision AS source_revision, model_versions.retrieved AS retrieved, model_versions.licence_id AS licence_id, model_versions.licence_evidence AS licence_evidence, model_versions.config_sha256 AS config_sha256, model_versions.config_json AS config_json, model_versions.graph_digest AS graph_digest, model_versions.source_path AS source_path, model_versions.shard_index AS shard_index, model_versions.headers AS headers, model_versions.drafters AS drafters, model_versions.targets AS targets, model_versions.sizes AS sizes, model_versions.side_files AS side_files, model_versions.pattern_order AS pattern_order, lag(model_versions.valid_to) OVER (PARTITION BY model_versions.name ORDER BY model_versions.row_id) AS previous_end, lead(model_versions.valid_from) OVER (PARTITION BY model_versions.name ORDER BY model_versions.row_id) AS next_start 
FROM model_versions) AS version JOIN revision_log ON revision_log.revision = version.valid_to LEFT OUTER JOIN model_versions AS absent ON absent.row_id = 0 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) AND coalesce(version.next_start, 0) != version.valid_to ORDER BY 1;
CREATE VIEW workloads AS SELECT workload_versions.name, CASE WHEN (workload_versions.replay IS NULL) THEN 'shape' ELSE 'replay' END AS form, workload_versions.prefix_tokens, workload_versions.prompt_tokens, workload_versions.output_tokens, workload_versions.valid_from AS revision 
FROM workload_versions 
WHERE workload_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(workload_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW measurements AS SELECT measurement_versions.name, measurement_versions.type, measurement_versions.row_count, measurement_versions.sha256, measurement_versions.tool, measurement_versions.source, measurement_versions.licence, measurement_versions.description, measurement_versions.raw, measurement_versions.valid_from AS revision 
FROM measurement_versions 
WHERE measurement_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(measurement_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW measurement_history AS SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CASE WHEN (version.valid_from = version.previous_end) THEN CAST('changed' AS TEXT) ELSE CAST('added' AS TEXT) END AS change, version.name, version.type, version.row_count, version.sha256, version.tool, version.source, version.licence, version.description, version.raw 
FROM (SELECT measurement_versions.row_id AS row_id, measurement_versions.valid_from AS valid_from, measurement_versions.valid_to AS valid_to, measurement_versions.document AS document, measurement_versions.name AS name, measurement_versions.type AS type, measurement_versions.raw AS raw, measurement_versions.sha256 AS sha256, measurement_versions.row_count AS row_count, measurement_versions.tool AS tool, measurement_versions.source AS source, measurement_versions.licence AS licence, measurement_versions.description AS description, lag(measurement_versions.valid_to) OVER (PARTITION BY measurement_versions.name ORDER BY measurement_versions.row_id) AS previous_end, lead(measurement_versions.valid_from) OVER (PARTITION BY measurement_versions.name ORDER BY measurement_versions.row_id) AS next_start 
FROM measurement_versions) AS version JOIN revision_log ON revision_log.revision = version.valid_from 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) UNION ALL SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CAST('removed' AS TEXT) AS change, version.name, absent.type, absent.row_count, absent.sha256, absent.tool, absent.source, absent.licence, absent.description, absent.raw 
FROM (SELECT measurement_versions.row_id AS row_id, measurement_versions.valid_from AS valid_from, measurement_versions.valid_to AS valid_to, measurement_versions.document AS document, measurement_versions.name AS name, measurement_versions.type AS type, measurement_versions.raw AS raw, measurement_versions.sha256 AS sha256, measurement_versions.row_count AS row_count, measurement_versions.tool AS tool, measurement_versions.source AS source, measurement_versions.licence AS licence, measurement_versions.description AS description, lag(measurement_versions.valid_to) OVER (PARTITION BY measurement_versions.name ORDER BY measurement_versions.row_id) AS previous_end, lead(measurement_versions.valid_from) OVER (PARTITION BY measurement_versions.name ORDER BY measurement_versions.row_id) AS next_start 
FROM measurement_versions) AS version JOIN revision_log ON revision_log.revision = version.valid_to LEFT OUTER JOIN measurement_versions AS absent ON absent.row_id = 0 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) AND coalesce(version.next_start, 0) != version.valid_to ORDER BY 1;
CREATE VIEW serving_measurements AS SELECT measurement_versions.name AS measurement, serving_row_versions."row", serving_row_versions.model, serving_row_versions.hardware, serving_row_versions.engine, serving_row_versions.engine_version, serving_row_versions.quantization, serving_row_versions.kv_dtype, serving_row_versions.tp, serving_row_versions.dp, serving_row_versions.ep, serving_row_versions.input_tokens, serving_row_versions.output_tokens, serving_row_versions.concurrency, serving_row_versions.request_rate, serving_row_versions.ttft_ms, serving_row_versions.tpot_ms, serving_row_versions.output_tokens_per_s, serving_row_versions.statistic, serving_row_versions.measured_on 
FROM measurement_versions JOIN serving_row_versions ON serving_row_versions.document = measurement_versions.document 
WHERE measurement_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(measurement_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) AND serving_row_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(serving_row_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW collective_measurements AS SELECT measurement_versions.name AS measurement, collective_row_versions."row", collective_row_versions.hardware, collective_row_versions.fabric, collective_row_versions.operation, collective_row_versions.dtype, collective_row_versions.ranks, collective_row_versions.nodes, collective_row_versions.bytes, collective_row_versions.time_us, collective_row_versions.kernel 
FROM measurement_versions JOIN collective_row_versions ON collective_row_versions.document = measurement_versions.document 
WHERE measurement_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(measurement_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) AND collective_row_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(collective_row_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW gemm_measurements AS SELECT measurement_versions.name AS measurement, gemm_row_versions."row", gemm_row_versions.hardware, gemm_row_versions.dtype, gemm_row_versions.m, gemm_row_versions.n, gemm_row_versions.k, gemm_row_versions.time_us, gemm_row_versions.kernel 
FROM measurement_versions JOIN gemm_row_versions ON gemm_row_versions.document = measurement_versions.document 
WHERE measurement_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(measurement_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) AND gemm_row_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(gemm_row_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW coefficient_evidence AS SELECT source.coefficient_id, CASE WHEN (substr(source.cite, 1, 12) = 'measurement:' AND length(source.cite) - 64 > 13) THEN substr(source.cite, 13, ((length(source.cite) - 64) - 12) - 1) END AS measurement, lower(substr(source.cite, (length(source.cite) - 64) + 1)) AS sha256, measurement_versions.name IS NOT NULL AS held, coalesce(measurement_versions.sha256, '') = lower(substr(source.cite, (length(source.cite) - 64) + 1)) AS current 
FROM (SELECT coefficient_versions.id AS coefficient_id, json_extract(item.value, '$.' || 'kind') AS kind, json_extract(item.value, '$.' || 'cite') AS cite, json_extract(item.value, '$.' || 'role') AS role 
FROM coefficient_versions JOIN json_each(coefficient_versions.sources) AS item ON 1 = 1 
WHERE coefficient_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(coefficient_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS source LEFT OUTER JOIN measurement_versions ON measurement_versions.name = CASE WHEN (substr(source.cite, 1, 12) = 'measurement:' AND length(source.cite) - 64 > 13) THEN substr(source.cite, 13, ((length(source.cite) - 64) - 12) - 1) END AND measurement_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(measurement_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) 
WHERE substr(source.cite, 1, 12) = 'measurement:' AND length(source.cite) - 64 > 13 AND substr(source.cite, length(source.cite) - 64, 1) = '@';
CREATE VIEW price_lists AS SELECT price_list_versions.name, price_list_versions.currency, price_list_versions.date, price_list_versions.source, price_list_versions.valid_from AS revision 
FROM price_list_versions 
WHERE price_list_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(price_list_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW prices AS SELECT price_list_versions.name, part_price_versions.part, part_price_versions.per_chip_hour, part_price_versions.currency, price_list_versions.date, price_list_versions.source, part_price_versions.valid_from AS revision 
FROM part_price_versions JOIN price_list_versions ON price_list_versions.name = part_price_versions.price_list AND price_list_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(price_list_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) 
WHERE part_price_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(part_price_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW scenarios AS SELECT scenario_versions.name, scenario_versions.model, scenario_versions.hardware, scenario_versions.fabric, scenario_versions.nodes, scenario_versions.gpus_per_node, scenario_versions.gpus_per_rack, coalesce(scenario_versions.engine_kind, CAST('vllm' AS TEXT)) AS engine, coalesce(scenario_versions.engine_release, scenario_versions.engine_version) AS engine_version, CASE WHEN (scenario_versions.workload_shape IS NOT NULL) THEN CAST('shape' AS TEXT) WHEN (scenario_versions.workload_trace IS NOT NULL) THEN CAST('trace' AS TEXT) WHEN (scenario_versions.workload_replay IS NOT NULL) THEN CAST('replay' AS TEXT) END AS workload_form, scenario_versions.workload_shape AS workload, scenario_versions.coefficients, scenario_versions.valid_from AS revision 
FROM scenario_versions 
WHERE scenario_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(scenario_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW scenario_history AS SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CASE WHEN (version.valid_from = version.previous_end) THEN CAST('changed' AS TEXT) ELSE CAST('added' AS TEXT) END AS change, version.name, version.model, version.hardware, version.fabric, version.nodes, version.gpus_per_node, version.gpus_per_rack, coalesce(version.engine_kind, CAST('vllm' AS TEXT)) AS engine, coalesce(version.engine_release, version.engine_version) AS engine_version, CASE WHEN (version.workload_shape IS NOT NULL) THEN CAST('shape' AS TEXT) WHEN (version.workload_trace IS NOT NULL) THEN CAST('trace' AS TEXT) WHEN (version.workload_replay IS NOT NULL) THEN CAST('replay' AS TEXT) END AS workload_form, version.workload_shape AS workload, version.coefficients 
FROM (SELECT scenario_versions.row_id AS row_id, scenario_versions.valid_from AS valid_from, scenario_versions.valid_to AS valid_to, scenario_versions.document AS document, scenario_versions.name AS name, scenario_versions.model AS model, scenario_versions.coefficients AS coefficients, scenario_versions.engine_kind AS engine_kind, scenario_versions.engine_release AS engine_release, scenario_versions.engine_version AS engine_version, scenario_versions.workload_shape AS workload_shape, scenario_versions.workload_trace AS workload_trace, scenario_versions.workload_replay AS workload_replay, scenario_versions.acceptance AS acceptance, scenario_versions.routing AS routing, scenario_versions.hardware AS hardware, scenario_versions.fabric AS fabric, scenario_versions.nodes AS nodes, scenario_versions.gpus_per_node AS gpus_per_node, scenario_versions.gpus_per_rack AS gpus_per_rack, scenario_versions.storage AS storage, scenario_versions.switch_groups AS switch_groups, scenario_versions.uplink_oversubscription AS uplink_oversubscription, scenario_versions.pools AS pools, lag(scenario_versions.valid_to) OVER (PARTITION BY scenario_versions.name ORDER BY scenario_versions.row_id) AS previous_end, lead(scenario_versions.valid_from) OVER (PARTITION BY scenario_versions.name ORDER BY scenario_versions.row_id) AS next_start 
FROM scenario_versions) AS version JOIN revision_log ON revision_log.revision = version.valid_from 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) UNION ALL SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CAST('removed' AS TEXT) AS change, version.name, absent.model, absent.hardware, absent.fabric, absent.nodes, absent.gpus_per_node, absent.gpus_per_rack, coalesce(absent.engine_kind, CAST('vllm' AS TEXT)) AS engine, coalesce(absent.engine_release, absent.engine_version) AS engine_version, CASE WHEN (absent.workload_shape IS NOT NULL) THEN CAST('shape' AS TEXT) WHEN (absent.workload_trace IS NOT NULL) THEN CAST('trace' AS TEXT) WHEN (absent.workload_replay IS NOT NULL) THEN CAST('replay' AS TEXT) END AS workload_form, absent.workload_shape AS workload, absent.coefficients 
FROM (SELECT scenario_versions.row_id AS row_id, scenario_versions.valid_from AS valid_from, scenario_versions.valid_to AS valid_to, scenario_versions.document AS document, scenario_versions.name AS name, scenario_versions.model AS model, scenario_versions.coefficients AS coefficients, scenario_versions.engine_kind AS engine_kind, scenario_versions.engine_release AS engine_release, scenario_versions.engine_version AS engine_version, scenario_versions.workload_shape AS workload_shape, scenario_versions.workload_trace AS workload_trace, scenario_versions.workload_replay AS workload_replay, scenario_versions.acceptance AS acceptance, scenario_versions.routing AS routing, scenario_versions.hardware AS hardware, scenario_versions.fabric AS fabric, scenario_versions.nodes AS nodes, scenario_versions.gpus_per_node AS gpus_per_node, scenario_versions.gpus_per_rack AS gpus_per_rack, scenario_versions.storage AS storage, scenario_versions.switch_groups AS switch_groups, scenario_versions.uplink_oversubscription AS uplink_oversubscription, scenario_versions.pools AS pools, lag(scenario_versions.valid_to) OVER (PARTITION BY scenario_versions.name ORDER BY scenario_versions.row_id) AS previous_end, lead(scenario_versions.valid_from) OVER (PARTITION BY scenario_versions.name ORDER BY scenario_versions.row_id) AS next_start 
FROM scenario_versions) AS version JOIN revision_log ON revision_log.revision = version.valid_to LEFT OUTER JOIN scenario_versions AS absent ON absent.row_id = 0 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) AND coalesce(version.next_start, 0) != version.valid_to ORDER BY 1;
CREATE VIEW deployments AS SELECT deployment_versions.name, deployment_versions.scenario, deployment_versions.pools, deployment_versions.offload, deployment_versions.pd_transfer, deployment_versions.valid_from AS revision 
FROM deployment_versions 
WHERE deployment_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(deployment_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW deployment_history AS SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CASE WHEN (version.valid_from = version.previous_end) THEN CAST('changed' AS TEXT) ELSE CAST('added' AS TEXT) END AS change, version.name, version.scenario, version.pools, version.offload, version.pd_transfer 
FROM (SELECT deployment_versions.row_id AS row_id, deployment_versions.valid_from AS valid_from, deployment_versions.valid_to AS valid_to, deployment_versions.document AS document, deployment_versions.name AS name, deployment_versions.pools AS pools, deployment_versions.offload AS offload, deployment_versions.pd_transfer AS pd_transfer, deployment_versions.router AS router, deployment_versions.scenario AS scenario, lag(deployment_versions.valid_to) OVER (PARTITION BY deployment_versions.name ORDER BY deployment_versions.row_id) AS previous_end, lead(deployment_versions.valid_from) OVER (PARTITION BY deployment_versions.name ORDER BY deployment_versions.row_id) AS next_start 
FROM deployment_versions) AS version JOIN revision_log ON revision_log.revision = version.valid_from 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) UNION ALL SELECT revision_log.revision, revision_log.changed_at, revision_log.author, revision_log.message, CAST('removed' AS TEXT) AS change, version.name, absent.scenario, absent.pools, absent.offload, absent.pd_transfer 
FROM (SELECT deployment_versions.row_id AS row_id, deployment_versions.valid_from AS valid_from, deployment_versions.valid_to AS valid_to, deployment_versions.document AS document, deployment_versions.name AS name, deployment_versions.pools AS pools, deployment_versions.offload AS offload, deployment_versions.pd_transfer AS pd_transfer, deployment_versions.router AS router, deployment_versions.scenario AS scenario, lag(deployment_versions.valid_to) OVER (PARTITION BY deployment_versions.name ORDER BY deployment_versions.row_id) AS previous_end, lead(deployment_versions.valid_from) OVER (PARTITION BY deployment_versions.name ORDER BY deployment_versions.row_id) AS next_start 
FROM deployment_versions) AS version JOIN revision_log ON revision_log.revision = version.valid_to LEFT OUTER JOIN deployment_versions AS absent ON absent.row_id = 0 
WHERE revision_log.revision <= (SELECT max(revision) FROM revision_log) AND coalesce(version.next_start, 0) != version.valid_to ORDER BY 1;
CREATE VIEW deployment_pools AS SELECT deployment_pool_versions.deployment, deployment_pool_versions.scenario, deployment_pool_versions.pool, deployment_pool_versions.role, deployment_pool_versions.nodes, deployment_pool_versions.tp, deployment_pool_versions.pp, deployment_pool_versions.dp, deployment_pool_versions.ep, deployment_pool_versions.dp_local, deployment_pool_versions.pcp, deployment_pool_versions.dcp, deployment_pool_versions.enable_expert_parallel, deployment_pool_versions.data_parallel_load_balancing, deployment_pool_versions.quantization, deployment_pool_versions.kv_cache_dtype, deployment_pool_versions.block_size, deployment_pool_versions.max_num_seqs, deployment_pool_versions.max_num_batched_tokens, deployment_pool_versions.max_model_len, deployment_pool_versions.kv_cache_memory_bytes, deployment_pool_versions.max_cudagraph_capture_size, deployment_pool_versions.prefix_cache_retention_interval, deployment_pool_versions.gpu_memory_utilization, deployment_pool_versions.watermark, deployment_pool_versions.enable_prefix_caching, deployment_pool_versions.enable_chunked_prefill, deployment_pool_versions.async_scheduling, deployment_pool_versions.disable_custom_all_reduce, deployment_pool_versions.disable_cascade_attn, deployment_pool_versions.all2all_backend, deployment_pool_versions.cudagraph_mode, deployment_pool_versions.speculative_method, deployment_pool_versions.num_speculative_tokens, deployment_pool_versions.engine, deployment_pool_versions.valid_from AS revision 
FROM deployment_pool_versions 
WHERE deployment_pool_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(deployment_pool_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW evaluations AS SELECT evaluation_versions.name, evaluation_versions.scenario, evaluation_versions.harness, evaluation_versions.harness_version, evaluation_versions.engine_version, evaluation_versions.date, evaluation_versions.valid_from AS revision 
FROM evaluation_versions 
WHERE evaluation_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(evaluation_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW evaluation_points AS SELECT evaluation_point_versions.evaluation, evaluation_point_versions.scenario, evaluation_point_versions.concurrency, evaluation_point_versions.completed_requests, evaluation_point_versions.output_tokens_per_sec, evaluation_point_versions.input_tokens_per_sec, evaluation_point_versions.ttft_ms, evaluation_point_versions.itl_ms, evaluation_point_versions.e2e_ms, evaluation_point_versions.mean_isl, evaluation_point_versions.mean_osl, evaluation_point_versions.preemptions, evaluation_point_versions.kv_utilization, evaluation_point_versions.prefix_cache_hit_rate, evaluation_point_versions.valid_from AS revision 
FROM evaluation_point_versions 
WHERE evaluation_point_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(evaluation_point_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW reviews AS SELECT review_versions.name, review_versions.rule, review_versions.subject, review_versions.reason, review_versions.author, review_versions.until, review_versions.seen, review_versions.valid_from AS revision 
FROM review_versions 
WHERE review_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(review_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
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
CREATE VIEW chip_fabrics AS SELECT chip_versions.name AS chip, fabric_versions.name AS fabric, chip_versions.intra_node_bw_gb_s, fabric_versions.inter_node_bw_gb_s, fabric_versions.rdma, CASE WHEN chip_versions.intra_node_bw_gb_s BETWEEN max(fabric_versions.inter_node_bw_gb_s, 1) * 1e-320 AND min(fabric_versions.inter_node_bw_gb_s, 1) * 1.797e308 THEN (chip_versions.intra_node_bw_gb_s) / (fabric_versions.inter_node_bw_gb_s) END AS intra_to_inter_ratio 
FROM chip_versions JOIN fabric_versions ON fabric_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(fabric_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW rooflines AS SELECT parts.part, dtypes.dtype, CASE dtypes.dtype WHEN 'bf16' THEN parts.bf16 WHEN 'fp8' THEN coalesce(parts.fp8, CASE WHEN (parts.fp8_status IS NULL) THEN parts.bf16 END) WHEN 'nvfp4' THEN coalesce(parts.nvfp4, CASE WHEN (parts.nvfp4_status IS NULL) THEN coalesce(parts.fp8, CASE WHEN (parts.fp8_status IS NULL) THEN parts.bf16 END) END) END AS peak_tflops, parts.bw_peak_tb_s, CASE WHEN CASE dtypes.dtype WHEN 'bf16' THEN parts.bf16 WHEN 'fp8' THEN coalesce(parts.fp8, CASE WHEN (parts.fp8_status IS NULL) THEN parts.bf16 END) WHEN 'nvfp4' THEN coalesce(parts.nvfp4, CASE WHEN (parts.nvfp4_status IS NULL) THEN coalesce(parts.fp8, CASE WHEN (parts.fp8_status IS NULL) THEN parts.bf16 END) END) END BETWEEN max(parts.bw_peak_tb_s, 1) * 1e-320 AND min(parts.bw_peak_tb_s, 1) * 1.797e308 THEN (CASE dtypes.dtype WHEN 'bf16' THEN parts.bf16 WHEN 'fp8' THEN coalesce(parts.fp8, CASE WHEN (parts.fp8_status IS NULL) THEN parts.bf16 END) WHEN 'nvfp4' THEN coalesce(parts.nvfp4, CASE WHEN (parts.nvfp4_status IS NULL) THEN coalesce(parts.fp8, CASE WHEN (parts.fp8_status IS NULL) THEN parts.bf16 END) END) END) / (parts.bw_peak_tb_s) END AS ridge_flop_per_byte, CASE WHEN parts.capacity_gib BETWEEN max(parts.bw_peak_tb_s * CAST(0.9313225746154785 AS DOUBLE), 1) * 1e-320 AND min(parts.bw_peak_tb_s * CAST(0.9313225746154785 AS DOUBLE), 1) * 1.797e308 THEN (parts.capacity_gib) / (parts.bw_peak_tb_s * CAST(0.9313225746154785 AS DOUBLE)) END AS full_read_ms, parts.capacity_provenance 
FROM (SELECT names.name AS part, coalesce(chip_versions.bw_peak_tb_s, (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'BwPeakTBs' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log))) AS bw_peak_tb_s, CASE WHEN ((SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'MemoryGB' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) * CAST(0.9313225746154785 AS DOUBLE) < chip_versions.memory_gib AND substr(coalesce(chip_versions.memory_gib_label, ''), 1, 9) != 'measured:' OR chip_versions.name IS NULL) THEN (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'MemoryGB' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) * CAST(0.9313225746154785 AS DOUBLE) ELSE chip_versions.memory_gib END AS capacity_gib, CASE WHEN ((SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'MemoryGB' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) * CAST(0.9313225746154785 AS DOUBLE) < chip_versions.memory_gib AND substr(coalesce(chip_versions.memory_gib_label, ''), 1, 9) != 'measured:' OR chip_versions.name IS NULL) THEN (SELECT package_figure_versions.status 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'MemoryGB' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) ELSE coalesce(chip_versions.memory_gib_label, chip_versions.provenance) END AS capacity_provenance, coalesce(chip_versions.tflops_peak, (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'TFlopsPeak' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log))) AS bf16, (SELECT package_figure_versions.status 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'TFlopsPeak' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS bf16_status, coalesce(chip_versions.tflops_fp8, (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'TFlopsFP8' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log))) AS fp8, (SELECT package_figure_versions.status 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'TFlopsFP8' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS fp8_status, coalesce(chip_versions.tflops_nvfp4, (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'TFlopsNVFP4' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log))) AS nvfp4, (SELECT package_figure_versions.status 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'TFlopsNVFP4' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS nvfp4_status 
FROM (SELECT max(members.name) AS name, max(members.chip) AS chip, max(members.package) AS package 
FROM (SELECT chip_versions.name AS name, chip_versions.name AS chip, NULL AS package 
FROM chip_versions 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) UNION ALL SELECT package_versions.name AS name, NULL AS anon_1, package_versions.name AS name__1 
FROM package_versions 
WHERE package_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS members GROUP BY lower(members.name)) AS names LEFT OUTER JOIN chip_versions ON chip_versions.name = names.chip AND chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS parts JOIN (SELECT CAST('bf16' AS TEXT) AS dtype, CAST(2.0 AS DOUBLE) AS weight_bytes UNION ALL SELECT CAST('fp8' AS TEXT) AS dtype, CAST(1.0 AS DOUBLE) AS weight_bytes UNION ALL SELECT CAST('nvfp4' AS TEXT) AS dtype, CAST(0.5 AS DOUBLE) AS weight_bytes) AS dtypes ON 1 = 1;
CREATE VIEW model_fits AS SELECT model_versions.name AS model, parts.part, dtypes.dtype, (CAST(model_size_cache.parameters AS DOUBLE) * dtypes.weight_bytes) / (CAST(1000000000.0 AS DOUBLE)) AS weights_gb, (CAST(((CAST(model_size_cache.parameters AS DOUBLE) * dtypes.weight_bytes) / (CAST(1073741824.0 AS DOUBLE))) / (CASE WHEN (parts.capacity_gib > ((CAST(model_size_cache.parameters AS DOUBLE) * dtypes.weight_bytes) / (CAST(1073741824.0 AS DOUBLE))) / (CAST(9e+18 AS DOUBLE))) THEN parts.capacity_gib END) AS INTEGER) + ((((CAST(model_size_cache.parameters AS DOUBLE) * dtypes.weight_bytes) / (CAST(1073741824.0 AS DOUBLE))) / (CASE WHEN (parts.capacity_gib > ((CAST(model_size_cache.parameters AS DOUBLE) * dtypes.weight_bytes) / (CAST(1073741824.0 AS DOUBLE))) / (CAST(9e+18 AS DOUBLE))) THEN parts.capacity_gib END)) > CAST(((CAST(model_size_cache.parameters AS DOUBLE) * dtypes.weight_bytes) / (CAST(1073741824.0 AS DOUBLE))) / (CASE WHEN (parts.capacity_gib > ((CAST(model_size_cache.parameters AS DOUBLE) * dtypes.weight_bytes) / (CAST(1073741824.0 AS DOUBLE))) / (CAST(9e+18 AS DOUBLE))) THEN parts.capacity_gib END) AS INTEGER))) AS chips, (((CAST(model_size_cache.parameters AS DOUBLE) * dtypes.weight_bytes) / (CAST(1073741824.0 AS DOUBLE))) / ((CAST(((CAST(model_size_cache.parameters AS DOUBLE) * dtypes.weight_bytes) / (CAST(1073741824.0 AS DOUBLE))) / (CASE WHEN (parts.capacity_gib > ((CAST(model_size_cache.parameters AS DOUBLE) * dtypes.weight_bytes) / (CAST(1073741824.0 AS DOUBLE))) / (CAST(9e+18 AS DOUBLE))) THEN parts.capacity_gib END) AS INTEGER) + ((((CAST(model_size_cache.parameters AS DOUBLE) * dtypes.weight_bytes) / (CAST(1073741824.0 AS DOUBLE))) / (CASE WHEN (parts.capacity_gib > ((CAST(model_size_cache.parameters AS DOUBLE) * dtypes.weight_bytes) / (CAST(1073741824.0 AS DOUBLE))) / (CAST(9e+18 AS DOUBLE))) THEN parts.capacity_gib END)) > CAST(((CAST(model_size_cache.parameters AS DOUBLE) * dtypes.weight_bytes) / (CAST(1073741824.0 AS DOUBLE))) / (CASE WHEN (parts.capacity_gib > ((CAST(model_size_cache.parameters AS DOUBLE) * dtypes.weight_bytes) / (CAST(1073741824.0 AS DOUBLE))) / (CAST(9e+18 AS DOUBLE))) THEN parts.capacity_gib END) AS INTEGER))))) / (CASE WHEN (parts.bw_peak_tb_s BETWEEN CAST(1e-290 AS DOUBLE) AND CAST(1e+270 AS DOUBLE)) THEN parts.bw_peak_tb_s END * CAST(0.9313225746154785 AS DOUBLE)) AS read_ms, CAST(1000.0 AS DOUBLE) / ((((CAST(model_size_cache.parameters AS DOUBLE) * dtypes.weight_bytes) / (CAST(1073741824.0 AS DOUBLE))) / ((CAST(((CAST(model_size_cache.parameters AS DOUBLE) * dtypes.weight_bytes) / (CAST(1073741824.0 AS DOUBLE))) / (CASE WHEN (parts.capacity_gib > ((CAST(model_size_cache.parameters AS DOUBLE) * dtypes.weight_bytes) / (CAST(1073741824.0 AS DOUBLE))) / (CAST(9e+18 AS DOUBLE))) THEN parts.capacity_gib END) AS INTEGER) + ((((CAST(model_size_cache.parameters AS DOUBLE) * dtypes.weight_bytes) / (CAST(1073741824.0 AS DOUBLE))) / (CASE WHEN (parts.capacity_gib > ((CAST(model_size_cache.parameters AS DOUBLE) * dtypes.weight_bytes) / (CAST(1073741824.0 AS DOUBLE))) / (CAST(9e+18 AS DOUBLE))) THEN parts.capacity_gib END)) > CAST(((CAST(model_size_cache.parameters AS DOUBLE) * dtypes.weight_bytes) / (CAST(1073741824.0 AS DOUBLE))) / (CASE WHEN (parts.capacity_gib > ((CAST(model_size_cache.parameters AS DOUBLE) * dtypes.weight_bytes) / (CAST(1073741824.0 AS DOUBLE))) / (CAST(9e+18 AS DOUBLE))) THEN parts.capacity_gib END) AS INTEGER))))) / (CASE WHEN (parts.bw_peak_tb_s BETWEEN CAST(1e-290 AS DOUBLE) AND CAST(1e+270 AS DOUBLE)) THEN parts.bw_peak_tb_s END * CAST(0.9313225746154785 AS DOUBLE))) AS tokens_per_s, parts.capacity_provenance, model_size_cache.sizes_from 
FROM model_versions LEFT OUTER JOIN model_size_cache ON model_size_cache.row_id = model_versions.row_id JOIN (SELECT names.name AS part, coalesce(chip_versions.bw_peak_tb_s, (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'BwPeakTBs' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log))) AS bw_peak_tb_s, CASE WHEN ((SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'MemoryGB' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) * CAST(0.9313225746154785 AS DOUBLE) < chip_versions.memory_gib AND substr(coalesce(chip_versions.memory_gib_label, ''), 1, 9) != 'measured:' OR chip_versions.name IS NULL) THEN (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'MemoryGB' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) * CAST(0.9313225746154785 AS DOUBLE) ELSE chip_versions.memory_gib END AS capacity_gib, CASE WHEN ((SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'MemoryGB' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) * CAST(0.9313225746154785 AS DOUBLE) < chip_versions.memory_gib AND substr(coalesce(chip_versions.memory_gib_label, ''), 1, 9) != 'measured:' OR chip_versions.name IS NULL) THEN (SELECT package_figure_versions.status 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'MemoryGB' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) ELSE coalesce(chip_versions.memory_gib_label, chip_versions.provenance) END AS capacity_provenance, coalesce(chip_versions.tflops_peak, (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'TFlopsPeak' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log))) AS bf16, (SELECT package_figure_versions.status 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'TFlopsPeak' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS bf16_status, coalesce(chip_versions.tflops_fp8, (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'TFlopsFP8' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log))) AS fp8, (SELECT package_figure_versions.status 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'TFlopsFP8' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS fp8_status, coalesce(chip_versions.tflops_nvfp4, (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'TFlopsNVFP4' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log))) AS nvfp4, (SELECT package_figure_versions.status 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'TFlopsNVFP4' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS nvfp4_status 
FROM (SELECT max(members.name) AS name, max(members.chip) AS chip, max(members.package) AS package 
FROM (SELECT chip_versions.name AS name, chip_versions.name AS chip, NULL AS package 
FROM chip_versions 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) UNION ALL SELECT package_versions.name AS name, NULL AS anon_1, package_versions.name AS name__1 
FROM package_versions 
WHERE package_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS members GROUP BY lower(members.name)) AS names LEFT OUTER JOIN chip_versions ON chip_versions.name = names.chip AND chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS parts ON 1 = 1 JOIN (SELECT CAST('bf16' AS TEXT) AS dtype, CAST(2.0 AS DOUBLE) AS weight_bytes UNION ALL SELECT CAST('fp8' AS TEXT) AS dtype, CAST(1.0 AS DOUBLE) AS weight_bytes UNION ALL SELECT CAST('nvfp4' AS TEXT) AS dtype, CAST(0.5 AS DOUBLE) AS weight_bytes) AS dtypes ON 1 = 1 
WHERE model_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(model_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW stored_model_fits AS SELECT model_versions.name AS model, parts.part, model_size_cache.stored_format, CAST(model_size_cache.stored_bytes AS DOUBLE) / (CAST(1000000000.0 AS DOUBLE)) AS weights_gb, (CAST((CAST(model_size_cache.stored_bytes AS DOUBLE) / (CAST(1073741824.0 AS DOUBLE))) / (CASE WHEN (parts.capacity_gib > (CAST(model_size_cache.stored_bytes AS DOUBLE) / (CAST(1073741824.0 AS DOUBLE))) / (CAST(9e+18 AS DOUBLE))) THEN parts.capacity_gib END) AS INTEGER) + (((CAST(model_size_cache.stored_bytes AS DOUBLE) / (CAST(1073741824.0 AS DOUBLE))) / (CASE WHEN (parts.capacity_gib > (CAST(model_size_cache.stored_bytes AS DOUBLE) / (CAST(1073741824.0 AS DOUBLE))) / (CAST(9e+18 AS DOUBLE))) THEN parts.capacity_gib END)) > CAST((CAST(model_size_cache.stored_bytes AS DOUBLE) / (CAST(1073741824.0 AS DOUBLE))) / (CASE WHEN (parts.capacity_gib > (CAST(model_size_cache.stored_bytes AS DOUBLE) / (CAST(1073741824.0 AS DOUBLE))) / (CAST(9e+18 AS DOUBLE))) THEN parts.capacity_gib END) AS INTEGER))) AS chips, ((CAST(model_size_cache.stored_bytes AS DOUBLE) / (CAST(1073741824.0 AS DOUBLE))) / ((CAST((CAST(model_size_cache.stored_bytes AS DOUBLE) / (CAST(1073741824.0 AS DOUBLE))) / (CASE WHEN (parts.capacity_gib > (CAST(model_size_cache.stored_bytes AS DOUBLE) / (CAST(1073741824.0 AS DOUBLE))) / (CAST(9e+18 AS DOUBLE))) THEN parts.capacity_gib END) AS INTEGER) + (((CAST(model_size_cache.stored_bytes AS DOUBLE) / (CAST(1073741824.0 AS DOUBLE))) / (CASE WHEN (parts.capacity_gib > (CAST(model_size_cache.stored_bytes AS DOUBLE) / (CAST(1073741824.0 AS DOUBLE))) / (CAST(9e+18 AS DOUBLE))) THEN parts.capacity_gib END)) > CAST((CAST(model_size_cache.stored_bytes AS DOUBLE) / (CAST(1073741824.0 AS DOUBLE))) / (CASE WHEN (parts.capacity_gib > (CAST(model_size_cache.stored_bytes AS DOUBLE) / (CAST(1073741824.0 AS DOUBLE))) / (CAST(9e+18 AS DOUBLE))) THEN parts.capacity_gib END) AS INTEGER))))) / (CASE WHEN (parts.bw_peak_tb_s BETWEEN CAST(1e-290 AS DOUBLE) AND CAST(1e+270 AS DOUBLE)) THEN parts.bw_peak_tb_s END * CAST(0.9313225746154785 AS DOUBLE)) AS read_ms, CAST(1000.0 AS DOUBLE) / (((CAST(model_size_cache.stored_bytes AS DOUBLE) / (CAST(1073741824.0 AS DOUBLE))) / ((CAST((CAST(model_size_cache.stored_bytes AS DOUBLE) / (CAST(1073741824.0 AS DOUBLE))) / (CASE WHEN (parts.capacity_gib > (CAST(model_size_cache.stored_bytes AS DOUBLE) / (CAST(1073741824.0 AS DOUBLE))) / (CAST(9e+18 AS DOUBLE))) THEN parts.capacity_gib END) AS INTEGER) + (((CAST(model_size_cache.stored_bytes AS DOUBLE) / (CAST(1073741824.0 AS DOUBLE))) / (CASE WHEN (parts.capacity_gib > (CAST(model_size_cache.stored_bytes AS DOUBLE) / (CAST(1073741824.0 AS DOUBLE))) / (CAST(9e+18 AS DOUBLE))) THEN parts.capacity_gib END)) > CAST((CAST(model_size_cache.stored_bytes AS DOUBLE) / (CAST(1073741824.0 AS DOUBLE))) / (CASE WHEN (parts.capacity_gib > (CAST(model_size_cache.stored_bytes AS DOUBLE) / (CAST(1073741824.0 AS DOUBLE))) / (CAST(9e+18 AS DOUBLE))) THEN parts.capacity_gib END) AS INTEGER))))) / (CASE WHEN (parts.bw_peak_tb_s BETWEEN CAST(1e-290 AS DOUBLE) AND CAST(1e+270 AS DOUBLE)) THEN parts.bw_peak_tb_s END * CAST(0.9313225746154785 AS DOUBLE))) AS tokens_per_s, parts.capacity_provenance, model_size_cache.sizes_from 
FROM model_versions LEFT OUTER JOIN model_size_cache ON model_size_cache.row_id = model_versions.row_id JOIN (SELECT names.name AS part, coalesce(chip_versions.bw_peak_tb_s, (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'BwPeakTBs' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log))) AS bw_peak_tb_s, CASE WHEN ((SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'MemoryGB' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) * CAST(0.9313225746154785 AS DOUBLE) < chip_versions.memory_gib AND substr(coalesce(chip_versions.memory_gib_label, ''), 1, 9) != 'measured:' OR chip_versions.name IS NULL) THEN (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'MemoryGB' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) * CAST(0.9313225746154785 AS DOUBLE) ELSE chip_versions.memory_gib END AS capacity_gib, CASE WHEN ((SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'MemoryGB' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) * CAST(0.9313225746154785 AS DOUBLE) < chip_versions.memory_gib AND substr(coalesce(chip_versions.memory_gib_label, ''), 1, 9) != 'measured:' OR chip_versions.name IS NULL) THEN (SELECT package_figure_versions.status 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'MemoryGB' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) ELSE coalesce(chip_versions.memory_gib_label, chip_versions.provenance) END AS capacity_provenance, coalesce(chip_versions.tflops_peak, (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'TFlopsPeak' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log))) AS bf16, (SELECT package_figure_versions.status 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'TFlopsPeak' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS bf16_status, coalesce(chip_versions.tflops_fp8, (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'TFlopsFP8' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log))) AS fp8, (SELECT package_figure_versions.status 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'TFlopsFP8' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS fp8_status, coalesce(chip_versions.tflops_nvfp4, (SELECT package_figure_versions.value 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'TFlopsNVFP4' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log))) AS nvfp4, (SELECT package_figure_versions.status 
FROM package_figure_versions 
WHERE package_figure_versions.package = names.package AND package_figure_versions."key" = 'TFlopsNVFP4' AND package_figure_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_figure_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS nvfp4_status 
FROM (SELECT max(members.name) AS name, max(members.chip) AS chip, max(members.package) AS package 
FROM (SELECT chip_versions.name AS name, chip_versions.name AS chip, NULL AS package 
FROM chip_versions 
WHERE chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log) UNION ALL SELECT package_versions.name AS name, NULL AS anon_1, package_versions.name AS name__1 
FROM package_versions 
WHERE package_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(package_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS members GROUP BY lower(members.name)) AS names LEFT OUTER JOIN chip_versions ON chip_versions.name = names.chip AND chip_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(chip_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log)) AS parts ON 1 = 1 
WHERE model_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(model_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
CREATE VIEW notes AS SELECT note_versions.kind, note_versions.name, note_versions."key", note_versions.text 
FROM note_versions 
WHERE note_versions.valid_from <= (SELECT max(revision) FROM revision_log) AND coalesce(note_versions.valid_to, 2147483647) > (SELECT max(revision) FROM revision_log);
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
COMMIT;
